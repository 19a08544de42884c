import { readFileSync } from 'node:fs';
import { holdingsOf } from '#shared/armies/holdings';
import { makeEditable } from '#shared/armies/lists/adopt';
import { editList } from '#shared/armies/lists/edits';
import { dataOf } from '#shared/armies/lists/resolve';
import { reviewArmy } from '#shared/armies/review';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { label } from '#shared/catalogues/edits';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { memoryLibrary } from '../unit/support/armies';
import { addFiles } from '../unit/support/catalogue-files';
import { HAS_REAL_DATA, REAL_DATA } from '../unit/support/game-data';
import { type Measurement, time } from './support/measure';

const read = (name: string) => new Uint8Array(readFileSync(REAL_DATA + name));

/** It has no rows unless the community's data lies beside the checkout. */
export default async (): Promise<Measurement[]> => {
  if (!HAS_REAL_DATA) return [];
  const made = memoryLibrary();
  const { library, apply } = made;
  library.readDocuments = async () => {};
  const roster = read('40k9-chaos.rosz');
  const draft = await keepRoster(await readRoster(roster), library.keep);
  const id = apply(importRoster(draft, { colour: '#aa0000' }, library));
  await addFiles(made, { 'data.zip': read('40k9-chaos-data.zip') });
  const army = () => library.get('army', id);
  apply(await makeEditable(army(), roster, library));
  const [game, rules] = [dataOf(army(), library), ruleSetIn(library, army().ruleSet)];
  let edits = 0;
  const figure = await time(() => {
    const unit = army().units.at(-1 - (++edits % 5));
    const choices = label(game, army().list.choices, unit.choice.id, { customName: `Unit ${edits}` });
    apply(JSON.parse(JSON.stringify(editList(army(), game, choices, 'Rename', library))));
    return [reviewArmy(army(), rules, library), holdingsOf(army(), rules, library)];
  }, 60);
  const work = 'edit an army of 2,000 points of game data, and resolve it to datasheets';
  return [{ work, figure, unit: 'ms', target: { atMost: 50 } }];
};
