import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FORMAT_VERSION } from '#shared/app/migrations';
import { SHAREABLES } from '#shared/app/shareables';
import { writeArmyFile } from '#shared/armies/file/file';
import { ledgerOf } from '#shared/campaigns/ledger';
import { viewEvent } from '#shared/events/view';
import { writeRuleSetFile } from '#shared/games/home-made/file';
import { definitionOf } from '#shared/games/home-made/records';
import { writeShared } from '#shared/records/sharing';
import { sandtable } from './cli';
import { stockLibrary } from './stocked/library';
import { playerOf } from './stocked/playing';

export const FIXTURES = fileURLToPath(new URL('../../fixtures/formats/', import.meta.url));

const byId = (records, describe) => Object.fromEntries(records.map((it) => [it.id, describe(it)]));

/** Where each game, event and campaign stands, which is worked out from the records and not stored. */
export function standingOf(library) {
  return {
    games: byId(library.all('game'), ({ id, steps }) => {
      const { prompt, result, unfit } = playerOf({ library }, id).now();
      const { type, id: asks, side, unit, count } = prompt ?? {};
      return { steps, result, unfit, type, asks, side, unit, count };
    }),
    events: byId(library.all('event'), (event) => {
      const { bouts, next, champion } = viewEvent(event, library);
      const told = [...bouts.values()].map(
        ({ id, sides, status, outcome }) => `${id}: ${sides.join(' v ')}, ${status} ${outcome?.winner ?? ''}`,
      );
      return { next: next?.id, champion, bouts: told };
    }),
    campaigns: byId(library.all('campaign'), (campaign) =>
      ledgerOf(library, campaign).effects.map(({ key, undone, roll }) => ({ key, undone, roll })),
    ),
  };
}

/** Fails if the present format has its fixture already. */
export async function makeFixture(fixtures = FIXTURES): Promise<string> {
  const folder = join(fixtures, String(FORMAT_VERSION));
  await mkdir(fixtures, { recursive: true });
  await mkdir(folder);
  const at = (name) => join(folder, name);
  const { library, armies, homeMade, list } = await stockLibrary(at('library'));
  const armyFile = (ruleSet) => writeArmyFile(library.get('army', armies[ruleSet][0]), library).text;
  await writeFile(at('stable.sandtable-army'), armyFile('duel'));
  await writeFile(at('home-made.sandtable-army'), armyFile(homeMade));
  const imported = library.all('army').find(({ roster, deletedAt }) => roster && !deletedAt);
  for (const [name, army] of Object.entries({ imported, built: library.get('army', list) }))
    await writeFile(at(`${name}.sandtable-army`), writeArmyFile(army, library).text);
  for (const shareable of SHAREABLES) {
    const { text } = writeShared(shareable, library.all(shareable.kind)[0]);
    await writeFile(at(`shared.sandtable-${shareable.kind}`), text);
  }
  const rules = writeRuleSetFile(definitionOf(library.get('ruleSet', homeMade)));
  await writeFile(at('home-made.sandtable-rules'), rules.text);
  await writeFile(at('standing.json'), `${JSON.stringify(standingOf(library), null, 2)}\n`);
  const { code, err } = await sandtable('export', '-o', at('whole.sandtable'), '--library', at('library'));
  if (code !== 0) throw new Error(err);
  return folder;
}
