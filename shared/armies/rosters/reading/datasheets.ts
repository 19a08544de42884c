import { groupsOf } from '../../../base/groups';
import { squash } from '../../../base/words';
import {
  datasheetOf,
  RULE,
  statValue,
  type Ability,
  type Datasheet,
  type StatLine,
  type WeaponLine,
} from '../../../engine/datasheet';
import { eachOnce } from '../../glossary';
import { asAbility, distinct, woundsIn } from '../../stat-lines';
import { linesIn, ownedBy, type ModelLine } from './lines';
import { sortOf, type Sort } from './profile-sorts';
import { flatten, misnumberings, type RosterProfile, type Selection } from './tree';

/** All that a top-level selection says, but for its costs. */
export interface Described {
  common: Datasheet;
  /** One for each of the lines that were asked for. */
  models: Datasheet[];
  problems: string[];
}

const sorted = ({ profiles }: Selection, sort: Sort): RosterProfile[] =>
  profiles.filter((profile) => sortOf(profile) === sort);

const typed = (profile: RosterProfile): StatLine => ({
  ...profile,
  values: profile.values.map(({ label, value }) => statValue(label, value)),
});

/** Each weapon once, with the number of them. */
function weaponsOf(holders: Selection[]): WeaponLine[] {
  const carried = holders.flatMap((holder) =>
    distinct(sorted(holder, 'weapon')).map((line) => ({ line, count: holder.number })),
  );
  return groupsOf(carried, ({ line }) => JSON.stringify(line)).map((group) => ({
    ...typed(group[0]!.line),
    count: group.reduce((sum, { count }) => sum + count, 0),
  }));
}

/** What a selection's own note is called on its unit's card. */
export const noteName = (each: Selection, top: Selection): string =>
  each === top ? 'Note' : `Note on ${each.name}`;

function abilitiesOf(holders: Selection[], top: Selection): Ability[] {
  return eachOnce([
    ...holders.flatMap((each) =>
      each.notes && each !== top ? { name: noteName(each, top), text: each.notes } : [],
    ),
    ...holders.flatMap((holder) =>
      sorted(holder, 'prose').map((line) => ({ ...asAbility(line), kind: line.kind })),
    ),
    ...holders.flatMap(({ rules }) => rules.map((rule) => ({ ...rule, kind: RULE }))),
  ]);
}

/** "2 × Sergeant (Sword, Shield)" for each that the card does not show in another way. */
function choicesIn({ selections, number }: Selection, shown: (each: Selection) => boolean): string[] {
  return selections.flatMap((each) => {
    const inner = choicesIn(each, shown);
    if (inner.length === 0 && shown(each)) return [];
    const count = each.number > 1 && each.number !== number ? `${each.number} × ` : '';
    const name = each.customName ? `${each.name} “${each.customName}”` : each.name;
    return `${count}${name}${inner.length > 0 ? ` (${inner.join(', ')})` : ''}`;
  });
}

/** Whether it is a weapon or a rule that is printed under the same name. */
function speaksForItself({ name, customName, profiles, rules }: Selection): boolean {
  const stem = squash(name).replace(/s$/, '');
  return !customName && [...profiles, ...rules].some((each) => squash(each.name).startsWith(stem));
}

/** Where a unit's figures differ, it says who has what. What they all have is left to the tables. */
function equipmentOf(top: Selection, lines: ModelLine[], gone: Set<Selection>): string[] {
  const figures = lines.flatMap((line) => line.figures);
  const kits = figures.map(({ selection }) => new Set(flatten(selection).map(({ name }) => name)));
  const carried = new Set(figures.flatMap(({ selection }) => flatten(selection)));
  const sole = figures.length === 1 ? figures[0]!.selection : undefined;
  const shown = (each: Selection): boolean => {
    if (gone.has(each)) return true;
    if (figures.some(({ selection }) => selection === each))
      return !each.customName && lines.some(({ name }) => each.name.endsWith(name));
    return (
      speaksForItself(each) &&
      (sole !== undefined || top.selections.includes(each) || kits.every((kit) => kit.has(each.name)))
    );
  };
  if (!sole || !top.selections.includes(sole) || !shown(sole)) return choicesIn(top, shown);
  return [...choicesIn(sole, shown), ...choicesIn(top, (each) => carried.has(each) || shown(each))];
}

/** A setting that only chooses which units a list builder offers. */
const FILTER = /^show ?\/ ?hide\b/i;

/** What a force's settings, such as the size of the game, are set to. */
function settingsOf({ selections }: Selection): Ability[] {
  return selections
    .filter(({ name }) => !FILTER.test(name))
    .filter((setting) => setting.selections.length > 0 || !speaksForItself(setting))
    .map((setting) => ({
      name: setting.customName || setting.name,
      text: choicesIn(setting, () => false).join(', '),
    }));
}

/** Each line has its own stat lines, weapons and rules. The most numerous also has the weapons that are no line's. */
function describe(top: Selection, lines: ModelLine[]): Described {
  const all = linesIn(top);
  const gone = new Set(all.filter((line) => !lines.includes(line)).flatMap(ownedBy));
  const owned = new Set(all.flatMap(ownedBy));
  const present = flatten(top).filter((each) => !gone.has(each));
  const rest = present.filter((each) => !owned.has(each));
  const taken = new Set(all.map(({ statLine }) => JSON.stringify(statLine)));
  const tablesOf = (holders: Selection[]): RosterProfile[] =>
    distinct(
      (['figure', 'table'] as const).flatMap((sort) => holders.flatMap((each) => sorted(each, sort))),
    ).filter((line) => !taken.has(JSON.stringify(line)));
  const largest = lines.toSorted((a, b) => b.count - a.count)[0];
  const isForce = top.type === 'force';
  const common = datasheetOf({
    role: [top.customName && top.name, top.role].filter(Boolean).join(' · '),
    lines: tablesOf(rest).map(typed),
    weapons: largest ? [] : weaponsOf(rest),
    abilities: eachOnce([
      ...(top.notes ? [{ name: noteName(top, top), text: top.notes }] : []),
      ...(isForce ? settingsOf(top) : []),
      ...abilitiesOf(rest, top),
    ]),
    equipment: isForce ? [] : equipmentOf(top, lines, gone),
    keywords: isForce
      ? []
      : distinct(present.flatMap(({ categories }) => categories)).filter((name) => name !== top.role),
  });
  const models = lines.map((line) => {
    const own = ownedBy(line);
    const tables = [...(line.statLine ? [line.statLine] : []), ...tablesOf(own)].map(typed);
    return datasheetOf({
      lines: tables,
      weapons: weaponsOf(line === largest ? [...own, ...rest] : own),
      abilities: abilitiesOf(own, top),
      wounds: line.statLine ? woundsIn(tables) : 1,
    });
  });
  return { common, models, problems: misnumberings(present) };
}

/** A tree never changes, and an army is resolved again at every edit. */
const known = new WeakMap<Selection, Map<string, Described>>();

/** A selection with only these of its lines. */
export function described(top: Selection, lines = linesIn(top)): Described {
  const ways = known.get(top) ?? new Map<string, Described>();
  const way = lines.map(({ key }) => key).join();
  if (!ways.has(way)) known.set(top, ways.set(way, describe(top, lines)));
  return ways.get(way)!;
}
