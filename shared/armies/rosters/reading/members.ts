import { groupsOf } from '../../../base/groups';
import { squash } from '../../../base/words';
import { LIMITS, REMEDIES, tooMany } from '../../../files/limits';
import { asRule, type FreeForm, type FreeLine } from '../../../games/home-made/free-form';
import { figuresIn, type Figure } from './figures';
import { sortOf, woundsIn, type Sort } from './profile-sorts';
import { flatten, type Holder, type RosterProfile, type Selection } from './roster';

/** The figures of a unit that share a stat line. */
export interface DraftMember {
  name: string;
  /** A guess. */
  count: number;
  freeForm: FreeForm;
}

export function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

const sorted = ({ profiles }: Holder, ...sorts: Sort[]): RosterProfile[] =>
  profiles.filter((profile) => sorts.includes(sortOf(profile)));

/** Each weapon once, with the number of them. */
function weaponsOf(holders: (Holder & { number?: number })[]): FreeLine[] {
  const carried = holders.flatMap((holder) =>
    distinct(sorted(holder, 'weapon')).map((line) => ({ line, count: holder.number ?? 1 })),
  );
  return groupsOf(carried, ({ line }) => JSON.stringify(line)).map((group) => ({
    ...group[0]!.line,
    count: group.reduce((sum, { count }) => sum + count, 0),
  }));
}

function rulesOf(holders: Holder[]): FreeForm['rules'] {
  return distinct([
    ...holders.flatMap(({ name, notes }, at) =>
      notes ? [{ name: at === 0 ? 'Note' : `Note on ${name}`, text: notes }] : [],
    ),
    ...holders.flatMap((holder) => sorted(holder, 'prose').map(asRule)),
    ...holders.flatMap(({ rules }) => rules),
  ]);
}

/** All that some selections or forces say, but for their costs and what was chosen. */
export function freeFormFrom(holders: Holder[]): FreeForm {
  return {
    role: '',
    lines: distinct([
      ...holders.flatMap((holder) => sorted(holder, 'figure')),
      ...holders.flatMap((holder) => sorted(holder, 'table')),
    ]),
    weapons: weaponsOf(holders),
    rules: rulesOf(holders),
    equipment: [],
    keywords: [],
    costs: [],
    wounds: 1,
  };
}

/** "2 × Sergeant (Sword, Shield)" for each that the card does not show in another way. */
export function choicesIn({ selections, number }: Selection, shown: (each: Selection) => boolean): string[] {
  return selections.flatMap((each) => {
    const inner = choicesIn(each, shown);
    if (inner.length === 0 && shown(each)) return [];
    const count = each.number > 1 && each.number !== number ? `${each.number} × ` : '';
    const name = each.customName ? `${each.name} “${each.customName}”` : each.name;
    return `${count}${name}${inner.length > 0 ? ` (${inner.join(', ')})` : ''}`;
  });
}

/** Whether it is a weapon or a rule that is printed under the same name. */
export function speaksForItself({ name, customName, profiles, rules }: Selection): boolean {
  const stem = squash(name).replace(/s$/, '');
  return !customName && [...profiles, ...rules].some((each) => squash(each.name).startsWith(stem));
}

/** Where a unit's figures differ, it says who has what. What they all have is left to the tables. */
function equipmentOf(top: Selection, figures: Figure[], members: { name: string }[]): string[] {
  const kits = figures.map(({ selection }) => new Set(flatten(selection).map(({ name }) => name)));
  const carried = new Set(figures.flatMap(({ selection }) => flatten(selection)));
  const sole = figures.length === 1 ? figures[0]!.selection : undefined;
  const shown = (each: Selection): boolean => {
    if (figures.some(({ selection }) => selection === each))
      return !each.customName && members.some(({ name }) => each.name.endsWith(name));
    return (
      speaksForItself(each) &&
      (sole !== undefined || top.selections.includes(each) || kits.every((kit) => kit.has(each.name)))
    );
  };
  if (!sole || !top.selections.includes(sole) || !shown(sole)) return choicesIn(top, shown);
  return [...choicesIn(sole, shown), ...choicesIn(top, (each) => carried.has(each) || shown(each))];
}

/**
 * A member for each stat line that a unit's figures have, or none for a setting. Each has its own weapons and rules,
 * and the unit's rules. The most numerous has the unit's weapons, and the first has all else.
 */
export function membersOf(top: Selection, costs: FreeForm['costs']): DraftMember[] {
  const figures = figuresIn(top);
  const groups = groupsOf(figures, ({ line, name }) => JSON.stringify(line ?? name)).map((group) => {
    const { name, line } = group[0]!;
    const count = Math.min(
      LIMITS.rosterFigures,
      group.reduce((sum, each) => sum + each.count, 0),
    );
    // "Trooper with a rifle" says no more of them all than their stat line's "Trooper" does.
    const apt =
      group.every((each) => each.name === name) && (count === 1 || !line || name.length <= line.name.length);
    return { group, line, count, name: apt ? name : line!.name };
  });
  if (groups.length > LIMITS.rosterKinds)
    throw tooMany('stat lines in one unit', LIMITS.rosterKinds, REMEDIES.rosterUnit);
  const owners = new Map(
    groups.flatMap((member) =>
      member.group.flatMap(({ selection }) => flatten(selection).map((each) => [each, member] as const)),
    ),
  );
  const all = flatten(top);
  const common = freeFormFrom(all.filter((each) => !owners.has(each)));
  const largest = groups.toSorted((a, b) => b.count - a.count)[0];
  const keywords = distinct(all.flatMap(({ categories }) => categories)).filter((name) => name !== top.role);
  const taken = new Set(groups.map(({ line }) => JSON.stringify(line)));
  return groups.map((member, at) => {
    const own = all.filter((each) => owners.get(each) === member);
    const others = at === 0 ? freeFormFrom(all).lines.filter((line) => !taken.has(JSON.stringify(line))) : [];
    const freeForm: FreeForm = {
      role: [top.customName && top.name, top.role].filter(Boolean).join(' · '),
      lines: [...(member.line ? [member.line] : []), ...others],
      weapons: [...weaponsOf(own), ...(member === largest ? common.weapons : [])],
      rules: distinct([...common.rules, ...rulesOf(own)]),
      equipment: at === 0 ? equipmentOf(top, figures, groups) : [],
      keywords,
      costs: at === 0 ? costs : [],
      wounds: woundsIn(member.line),
    };
    return { name: member.name, count: member.count, freeForm };
  });
}
