import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { costIn, costsOf } from '#shared/armies/currencies';
import { makeEditable } from '#shared/armies/lists/adopt';
import { muster } from '#shared/armies/muster';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { memoryLibrary } from '../../support/armies';
import { addFiles } from '../../support/catalogue-files';
import { HAS_REAL_DATA, REAL_DATA } from '../../support/game-data';
import { IS_RELEASE } from '../../support/release';

const read = (name) => new Uint8Array(readFileSync(REAL_DATA + name));
const all = HAS_REAL_DATA ? JSON.parse(readFileSync(`${REAL_DATA}expected.json`, 'utf8')) : [];
const cases = all.filter(({ data }) => IS_RELEASE || /votann|aos4/.test(data));

test.skipIf(cases.length === 0)(
  'each sample roster becomes editable with the same units, figures and points',
  { timeout: 120_000 },
  async () => {
    for (const { roster, data, costs } of cases) {
      const made = memoryLibrary();
      const { library, apply } = made;
      library.readDocuments = async () => {};
      const draft = await keepRoster(await readRoster(read(roster)), library.keep);
      const before = library.get('army', apply(importRoster(draft, { colour: '#aa0000' }, library)));
      await addFiles(made, { [data]: read(data) });
      const { army, change } = await makeEditable(before, read(roster), library);
      apply(change);
      const [was, is] = [muster(before, library), muster(army, library)];
      const sizes = ({ units }) =>
        units.map(({ id, members }) => [id, members.reduce((sum, { count }) => sum + count, 0)]);
      const [points] = draft.tree.currencies;
      expect.soft(sizes(is).sort(), roster).toEqual(sizes(was).sort());
      expect.soft(army.list.points, roster).toBe(costs[points]);
      expect
        .soft(costIn(costsOf([...is.units, ...(is.armyRules ?? [])]), points), roster)
        .toBe(costs[points]);
    }
  },
);
