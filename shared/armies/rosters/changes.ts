import { some } from '../../base/words';
import type { Datasheet, StatLine, WeaponLine } from '../../engine/datasheet';
import type { Records } from '../../records/records';
import { priceInWords } from '../currencies';
import { unitName } from '../edits';
import type { Army } from '../records';
import { followsRoster, matchUnits } from './match';
import { forceName } from './origin';
import { costsInWords } from './reading/costs';
import { described } from './reading/datasheets';
import { inBrief, type RosterDraft } from './reading/read-roster';
import type { RosterTree, Selection } from './reading/tree';
import { selectionAt } from './resolve';

export interface RosterChange {
  /** A unit's name, or "The roster". */
  name: string;
  change: 'added' | 'removed' | 'changed' | 'left out';
  details: string[];
}

interface Described {
  name: string;
  figures: number;
  price: string;
  /** The unit's own comes first. */
  sheets: Datasheet[];
}

function describe(top: Selection, tree: RosterTree): Described {
  const { name, costs, members } = inBrief(top, tree);
  const { common, models } = described(top);
  const figures = members.reduce((sum, { count }) => sum + count, 0);
  return { name, figures, price: priceInWords(costs), sheets: [common, ...models] };
}

const fromTo = (label: string, before: string | number, after: string | number): string[] =>
  before === after ? [] : [`${label}: ${before === '' ? 'none' : before} → ${after === '' ? 'none' : after}`];

function gainsAndLosses(noun: string, before: string[], after: string[]): string[] {
  const only = (these: string[], those: string[]): string[] =>
    [...new Set(these)].filter((each) => !those.includes(each));
  return Object.entries({ added: only(after, before), removed: only(before, after) }).flatMap(
    ([verb, names]) => (names.length > 0 ? `${noun} ${verb}: ${some(names, 8)}` : []),
  );
}

function lineChanges(before: StatLine[], after: StatLine[]): string[] {
  return after.flatMap(({ kind, name, values }) => {
    const namesakes = before.filter((old) => old.kind === kind && old.name === name);
    const changes = namesakes.map((old) =>
      values.flatMap(({ label, value }) =>
        fromTo(`${name}, ${label}`, old.values.find((each) => each.label === label)?.value ?? '', value),
      ),
    );
    return changes.sort((a, b) => a.length - b.length)[0] ?? [];
  });
}

function differences(before: Described, after: Described): string[] {
  const both = <Item>(pick: (sheet: Datasheet) => Item[]): [Item[], Item[]] => [
    before.sheets.flatMap(pick),
    after.sheets.flatMap(pick),
  ];
  const [rulesBefore, rulesAfter] = both(({ abilities }) => abilities);
  const reworded = rulesAfter.filter(({ name, text }) => {
    const namesakes = rulesBefore.filter((old) => old.name === name);
    return namesakes.length > 0 && namesakes.every((old) => old.text !== text);
  });
  const counted = ({ name, count = 1 }: WeaponLine): string => (count > 1 ? `${count} × ${name}` : name);
  const all = [
    ...fromTo('Name', before.name, after.name),
    ...fromTo('Figures', before.figures, after.figures),
    ...fromTo('Cost', before.price, after.price),
    ...fromTo('Role', before.sheets[0]!.role, after.sheets[0]!.role),
    ...gainsAndLosses('Stat lines', ...both(({ lines }) => lines.map(({ name }) => name))),
    ...lineChanges(...both(({ lines, weapons }) => [...lines, ...weapons])),
    ...gainsAndLosses('Weapons', ...both(({ weapons }) => weapons.map(counted))),
    ...gainsAndLosses('Equipment', ...both(({ equipment }) => equipment)),
    ...gainsAndLosses('Rules', ...both(({ abilities }) => abilities.map(({ name }) => name))),
    ...reworded.map(({ name }) => `${name} is reworded`),
    ...gainsAndLosses('Keywords', ...both(({ keywords }) => keywords)),
  ];
  return [...new Set(all)];
}

/** What a newer copy changes in an army. The player's own edits are no changes, but a unit that they deleted is named. */
export function changesTo(army: Army, draft: RosterDraft, records: Records): RosterChange[] {
  const { matches, deleted } = matchUnits(draft, army, records);
  const { name, notes, costs, forces } = army.roster!;
  const ofRoster = [
    ...fromTo('Name', name, draft.name),
    ...fromTo('Total', costsInWords(costs), costsInWords(draft.costs)),
    ...gainsAndLosses('Forces', forces.map(forceName), draft.forces.map(forceName)),
    ...(notes === draft.notes ? [] : ['Its notes are changed']),
  ];
  const ofUnits = draft.tree.selections.map((top, place): RosterChange => {
    const after = describe(top, draft.tree);
    const old = matches[place];
    if (deleted.has(place))
      return { name: after.name, change: 'left out', details: ['You deleted it from the army'] };
    if (!old) return { name: after.name, change: 'added', details: [after.price].filter(Boolean) };
    const before = selectionAt(old.origin!, records);
    const details = before
      ? differences(describe(before.top, before.tree), after)
      : ['Its stats are restored'];
    return { name: after.name, change: 'changed', details };
  });
  const removed = army.units.filter((unit) => followsRoster(unit) && !matches.includes(unit));
  return [
    { name: 'The roster', change: 'changed' as const, details: ofRoster },
    ...ofUnits,
    ...removed.map((unit) => ({ name: unitName(unit, records), change: 'removed' as const, details: [] })),
  ].filter(({ change, details }) => change !== 'changed' || details.length > 0);
}
