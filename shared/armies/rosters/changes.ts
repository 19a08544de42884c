import { some } from '../../base/words';
import { freeFormOf, type FreeForm, type FreeLine } from '../../games/home-made/free-form';
import type { Records } from '../../records/records';
import { profilesOf, unitName } from '../edits';
import type { Army } from '../records';
import { matchUnits } from './match';
import { forceName } from './origin';
import { costsInWords } from './reading/costs';
import type { RosterDraft } from './reading/read-roster';

export interface RosterChange {
  /** A unit's name, or "The roster". */
  name: string;
  change: 'added' | 'removed' | 'changed';
  details: string[];
}

interface Described {
  name: string;
  figures: number;
  forms: FreeForm[];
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

function lineChanges(before: FreeLine[], after: FreeLine[]): string[] {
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

function priceOf({ forms }: Described): string {
  const costs = forms.flatMap(({ costs }) => costs);
  return costsInWords(
    costs.map(({ name, value }) => ({ name, counted: value, declared: null, limit: null })),
  );
}

function differences(before: Described, after: Described): string[] {
  const both = <Item>(pick: (form: FreeForm) => Item[]): [Item[], Item[]] => [
    before.forms.flatMap(pick),
    after.forms.flatMap(pick),
  ];
  const [rulesBefore, rulesAfter] = both(({ rules }) => rules);
  const reworded = rulesAfter.filter(({ name, text }) => {
    const namesakes = rulesBefore.filter((old) => old.name === name);
    return namesakes.length > 0 && namesakes.every((old) => old.text !== text);
  });
  const counted = ({ name, count = 1 }: FreeLine): string => (count > 1 ? `${count} × ${name}` : name);
  const all = [
    ...fromTo('Name', before.name, after.name),
    ...fromTo('Figures', before.figures, after.figures),
    ...fromTo('Cost', priceOf(before), priceOf(after)),
    ...fromTo('Role', before.forms[0]?.role ?? '', after.forms[0]?.role ?? ''),
    ...gainsAndLosses('Stat lines', ...both(({ lines }) => lines.map(({ name }) => name))),
    ...lineChanges(...both(({ lines, weapons }) => [...lines, ...weapons])),
    ...gainsAndLosses('Weapons', ...both(({ weapons }) => weapons.map(counted))),
    ...gainsAndLosses('Equipment', ...both(({ equipment }) => equipment)),
    ...gainsAndLosses('Rules', ...both(({ rules }) => rules.map(({ name }) => name))),
    ...reworded.map(({ name }) => `${name} is reworded`),
    ...gainsAndLosses('Keywords', ...both(({ keywords }) => keywords)),
  ];
  return [...new Set(all)];
}

/** What a newer copy changes in an army. The player's own edits are no changes. */
export function changesTo(army: Army, draft: RosterDraft, records: Records): RosterChange[] {
  const matches = matchUnits(draft, army, records);
  const { name, notes, costs, forces } = army.roster!;
  const ofRoster = [
    ...fromTo('Name', name, draft.name),
    ...fromTo('Total', costsInWords(costs), costsInWords(draft.costs)),
    ...gainsAndLosses('Forces', forces.map(forceName), draft.forces.map(forceName)),
    ...(notes === draft.notes ? [] : ['Its notes are changed']),
  ];
  const ofUnits = draft.units.map((unit, place): RosterChange => {
    const figures = unit.members.reduce((sum, { count }) => sum + count, 0);
    const after = { name: unit.name, figures, forms: unit.members.map(({ freeForm }) => freeForm) };
    const old = matches[place];
    if (!old) return { name: unit.name, change: 'added', details: [priceOf(after)].filter(Boolean) };
    const before = {
      name: old.origin!.name,
      figures: old.members.reduce((sum, { origin }) => sum + (origin?.count ?? 0), 0),
      forms: profilesOf([old], records).flatMap(({ stats }) => freeFormOf(stats) ?? []),
    };
    return { name: unit.name, change: 'changed', details: differences(before, after) };
  });
  const removed = army.units.filter((unit) => unit.origin && !matches.includes(unit));
  return [
    { name: 'The roster', change: 'changed' as const, details: ofRoster },
    ...ofUnits,
    ...removed.map((unit) => ({ name: unitName(unit, records), change: 'removed' as const, details: [] })),
  ].filter(({ change, details }) => change !== 'changed' || details.length > 0);
}
