import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readDocument } from '#shared/armies/rosters/reading/document';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { addForce, attach, label } from '#shared/catalogues/edits';
import { indexGame } from '#shared/catalogues/entries/game-data';
import { evaluate } from '#shared/catalogues/evaluate';
import { readCatalogues } from '#shared/catalogues/files/read';
import { listFromRoster, needsOf } from '#shared/catalogues/rosters/read';
import { rosterText, rosterZip } from '#shared/catalogues/rosters/write';
import { catalogueXml, systemXml } from '../support/catalogue-files';
import { builder, HAS_REAL_DATA, REAL_DATA, realGame, sampleGame } from '../support/game-data';
import { IS_RELEASE } from '../support/release';

const game = await sampleGame();
const read = async (data, content) => listFromRoster(data, (await readDocument(content)).root);

function fullArmy() {
  const army = builder(game, 'harbour-watch');
  const [master, patrol] = [army.add('Harbourmaster'), army.add('Watch Patrol')];
  army.set(master, 'Whetstone');
  army.set(patrol, 'Crossbowman', 2);
  army.edit(attach, master, 'harbourmaster-leads', [patrol]);
  army.edit(label, patrol, { customName: '<"Tom" & Ütz 🦀>', notes: 'One\n\ttwo' });
  army.edit(label, army.force, { customName: 'Officers' }, 'leader');
  army.add(
    'Wreckers',
    army.edit(addForce, { entry: 'boat-party', catalogueId: 'reef-raiders', parent: army.force }),
  );
  return army;
}

test('a list comes back from a .ros or a .rosz just as it was', async () => {
  const { list } = fullArmy();
  const { root } = await readDocument(await rosterZip(game, list, 'A/B: "raid"'));
  expect([root.name, needsOf(root).catalogueIds]).toEqual(['A/B: "raid"', ['harbour-watch', 'reef-raiders']]);
  expect(listFromRoster(game, root)).toEqual(list);
  expect(await read(game, rosterText(game, list, 'Raid \u0007'))).toEqual(list);
});

test("a roster's own costs count for nothing, and what the data lacks is named and kept", async () => {
  const text = rosterText(game, fullArmy().list, 'Raid')
    .replace(/(<cost .*?value=")\d+/g, '$1999')
    .replace('::whetstone', '::grindstone');
  const list = await read(game, text);
  expect(evaluate(game, list)).toMatchObject({
    missing: ['Whetstone'],
    currencies: [{ total: 200 }, { total: 1 }],
  });
  expect(await read(game, rosterText(game, list, 'Raid'))).toEqual(list);
});

test("a force's own price is written, so that a roster adds up without its data", async () => {
  const price = '<costs><cost name="pts" typeId="pts" value="30"/></costs>';
  const system = systemXml().replace('name="Crew"/>', `name="Crew">${price}</forceEntry>`);
  const files = await readCatalogues(
    [system, catalogueXml('Navy')].map((content) => ({ name: '', content })),
  );
  const army = builder(indexGame(files), 'Navy');
  army.add('Navy hand');
  const { costs } = await readRoster(rosterText(army.game, army.list, 'Raid'));
  expect(costs).toMatchObject([{ declared: 40, counted: 40 }]);
});

test('selections with the same id, or with none, are told apart', async () => {
  const text = rosterText(game, fullArmy().list, 'Raid')
    .replace(/<selection id="s\d"/g, '<selection')
    .replace(/<selection id="\w+"/g, '<selection id="x"');
  const ids = JSON.stringify(await read(game, text)).match(/"id":"[^"]*","entry"/g);
  expect(new Set(ids).size).toBe(ids.length);
});

const SAMPLES = HAS_REAL_DATA ? JSON.parse(readFileSync(`${REAL_DATA}expected.json`, 'utf8')) : [];

/** Each was read against its data, and is true. The other rosters have none. */
const ERRORS = {
  '40k10-nr.json': ['The army costs 1,085 pts, which is 85 over its limit of 1,000.'],
  'aos4-flesh-eaters.rosz': [
    'Regiment may have at most 5 selections, but has 19.',
    'Regiment may have at most 1 × Royal Attendant, but has 5.',
    'Crypt Flayers (2 Models) may have at most 2 × Crypt Flayer, but has 3.',
    expect.stringContaining('same unit'),
  ],
};

describe.skipIf(!HAS_REAL_DATA)('real rosters', () => {
  const chosen = SAMPLES.filter(({ data }) => IS_RELEASE || /votann|oldworld|hh3/.test(data));
  test.for(chosen)(
    '$roster gets its totals from the data, and keeps them',
    { timeout: 60_000 },
    async ({ roster, data, costs }) => {
      const real = await realGame(data);
      const list = await read(real, readFileSync(REAL_DATA + roster));
      for (const each of [list, await read(real, rosterText(real, list, 'Again'))]) {
        const { currencies, missing, problems } = evaluate(real, each);
        const spent = currencies.filter(({ total, hidden }) => total && !hidden);
        expect(Object.fromEntries(spent.map(({ name, total }) => [name, total]))).toEqual(costs);
        expect([missing, problems.map(({ text }) => text)]).toEqual([[], ERRORS[roster] ?? []]);
      }
    },
  );
});
