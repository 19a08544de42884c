import { priceInWords } from '../../../armies/currencies';
import { keywordInWords } from '../../../armies/keywords';
import { distinct, totalled } from '../../../armies/stat-lines';
import { groupsOf } from '../../../base/groups';
import { apart, showMeasure } from '../../../base/lengths';
import { nameOf } from '../../../base/names';
import {
  datasheetOf,
  statValue,
  type Ability,
  type Datasheet,
  type StatLine,
  type WeaponLine,
} from '../../../engine/datasheet';
import type { Unit } from '../../../engine/setup';
import type { CardFace, Figures } from '../../../rules/rule-set';
import { several } from '../../../rules/wording';
import type { Definition, Part } from '../definition';
import { keyOf } from '../formula/tokens';
import { modelIn, shortName, shownStat, woundsOf, type Model } from '../model';
import { specialInWords } from '../phrases';
import { formulaCosts } from './army';
import { misfitsOf, sum } from './profile';
import { armamentOf, shortened, tablesOf } from './tables';

type Group = Model & { name: string; count: number };

function lineOf(
  kind: string,
  name: string,
  stats: readonly Part<'stat'>[],
  values: Model['stats'],
  measure: typeof showMeasure,
): StatLine {
  return {
    kind,
    name,
    values: stats.map((stat) => statValue(shortName(stat), shownStat(values, stat, measure))),
  };
}

/** Whether a value fits a stat's box, or can be taken in at a glance. Its centimetres do not count. */
export const isBrief = (value: string): boolean => apart(value)[0].length <= 6;

/** A model's stat lines, whether they are its rule set's or its roster's. */
export function statLinesOf(
  definition: Definition,
  { stats, sheet }: Model,
  name: string,
  measure = showMeasure,
): StatLine[] {
  return (sheet?.lines ?? [lineOf('Figures', name, definition.stats, stats, measure)]).filter(
    ({ values }) => values.length > 0,
  );
}

export function weaponsOf(
  definition: Definition,
  { specials, sheet }: Model,
  measure = showMeasure,
): WeaponLine[] {
  const imported = (sheet?.weapons ?? []).map(({ name }) => keyOf(name));
  const own = specials.filter(({ kind, name }) => kind === 'weapon' && !imported.includes(keyOf(name)));
  return [
    ...(sheet?.weapons ?? []),
    ...own.map((weapon) => lineOf('Weapons', nameOf(weapon), definition.weaponStats, weapon.values, measure)),
  ];
}

/** Rules longer than this come last, so that a card's front holds as many as it can. */
const LONG_RULE = 400;

function rulesOf(
  definition: Definition,
  groups: readonly Group[],
  sheets: readonly Datasheet[],
  notes: Ability[],
): CardFace['rules'] {
  const listed = (term: string, key: 'equipment' | 'keywords'): { name: string; text: string }[] => {
    const all = distinct(sheets.flatMap((sheet) => sheet[key])).map(keywordInWords);
    return all.length > 0 ? [{ name: term, text: all.join(', ') }] : [];
  };
  const own = distinct(groups.flatMap(({ specials }) => specials)).flatMap((special) => {
    const bearers = groups.filter(({ specials }) => specials.includes(special)).map(({ name }) => name);
    const name = nameOf(special) + (bearers.length < groups.length ? ` (${bearers.join(', ')})` : '');
    const text = specialInWords(definition, special);
    return text || special.kind !== 'weapon' ? [{ name, text }] : [];
  });
  const given = distinct(sheets.flatMap(({ abilities }) => abilities));
  // A unit's own "Leader" says whom it may join, and the game's rule of that name says what follows.
  const imported = groupsOf(
    given.filter(({ text }) => text !== ''),
    ({ name }) => name,
  ).map((namesakes) => ({
    name: namesakes[0]!.name,
    text: distinct(namesakes.map(({ text }) => text))
      .toSorted((a, b) => a.length - b.length)
      .join('\n'),
  }));
  const named = given
    .filter(({ name }) => !imported.some((rule) => rule.name === name))
    .map(({ name }) => name);
  const all = [
    ...notes,
    ...listed('Equipment', 'equipment'),
    ...own,
    ...listed('Keywords', 'keywords'),
    ...(named.length > 0 ? [{ name: 'Rules', text: named.join(', ') }] : []),
    ...imported.filter(({ text }) => text.length <= LONG_RULE),
    ...imported.filter(({ text }) => text.length > LONG_RULE),
  ];
  return distinct(all).map(({ name, text }) => ({ term: name, text, source: 'author' }));
}

/** Past this many models with several wounds each, a row for each would fill the card. */
const MOST_ROWS = 6;

function tracksOf(definition: Definition, group: Group, sole: boolean): CardFace['tracks'] {
  const noun = group.sheet ? 'Model' : 'Figure';
  const { name, count } = group;
  const boxes = woundsOf(definition, group);
  if (count === 1) return [{ label: sole ? 'Wounds' : name, boxes }];
  const models = { label: sole ? `${noun}s` : name, boxes: count };
  if (boxes === 1) return [models];
  if (count > MOST_ROWS) return [models, { label: sole ? 'Wounds each' : `${name}: wounds each`, boxes }];
  return Array.from({ length: count }, (_, at) => ({ label: `${sole ? noun : name} ${at + 1}`, boxes }));
}

function priceOf(definition: Definition, { members, datasheet }: Unit): string | null {
  const own = sum(formulaCosts(definition, members));
  return (
    [own && several(own, 'point'), priceInWords(datasheet?.costs ?? [])].filter(Boolean).join(', ') || null
  );
}

/** A stat line fits the head of a card if it has few values, and those are short. */
function fitsHead({ values }: StatLine): boolean {
  const longest = values.length <= 4 ? 12 : 7;
  return values.length <= 14 && values.every(({ label, value }) => isBrief(value) && label.length <= longest);
}

/** Models of one profile, as a unit of their own. */
export function alone({ name, stats, count, datasheet }: Figures): Unit {
  const members = [{ profileId: '', name, stats, count, datasheet }];
  return {
    id: '',
    name,
    traits: {},
    members,
    datasheet: datasheet && datasheetOf({ costs: datasheet.costs }),
  };
}

export function cardOf(definition: Definition, unit: Unit): CardFace {
  const { name, datasheet: common = datasheetOf() } = unit;
  const groups = unit.members
    .map(({ name, count, datasheet }, member) => ({
      name,
      count,
      ...modelIn(definition, unit, member),
      own: datasheet,
    }))
    .filter(({ count, own }) => count > 0 || own);
  const sheets = [common, ...groups.flatMap(({ own }) => own ?? [])];
  const { lines, notes } = shortened(
    distinct([
      ...groups.flatMap((group) => group.own?.lines ?? statLinesOf(definition, group, group.name)),
      ...common.lines,
    ]).filter(({ values }) => values.length > 0),
  );
  const carried = totalled([...groups.flatMap((group) => weaponsOf(definition, group)), ...common.weapons]);
  const weapons = shortened(unit.datasheet ? [] : carried);
  const [first] = lines;
  const sole = first && lines.filter(({ kind }) => kind === first.kind).length === 1;
  const head = sole && (fitsHead(first) || !unit.datasheet) ? first : undefined;
  const present = groups.filter(({ count }) => count > 0);
  const models = sum(present.map(({ count }) => count));
  const roles = distinct(sheets.map(({ role }) => role));
  const subtitle = [
    ...roles,
    head && ![name, ...roles].some((said) => said?.includes(head.name)) && head.name,
    models > 1 && several(models, unit.datasheet ? 'model' : 'figure'),
  ];
  return {
    name,
    subtitle: subtitle.filter(Boolean).join(' · ') || (unit.datasheet ? '' : nameOf(definition)),
    cost: priceOf(definition, unit),
    flags: distinct(groups.flatMap((group) => misfitsOf(definition, group).map(({ flag }) => flag))),
    stats: head?.values.map(({ label, value }) => ({ label, value })) ?? [],
    tables: [
      ...tablesOf([...lines.filter((line) => line !== head), ...weapons.lines]),
      ...armamentOf(unit.datasheet ? carried : []),
    ],
    rules: rulesOf(definition, groups, sheets, [...notes, ...weapons.notes]),
    tracks: present.flatMap((group) => tracksOf(definition, group, present.length === 1)),
  };
}
