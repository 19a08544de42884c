import { nameOf } from '../../../base/names';
import type { Member } from '../../../engine/setup';
import type { CardFace } from '../../../rules/rule-set';
import { several } from '../../../rules/wording';
import type { Definition, Part } from '../definition';
import { keyOf } from '../formula/tokens';
import type { FreeForm, FreeLine } from '../free-form';
import { modelOf, shortName, shownStat, woundsOf, type Model } from '../model';
import { specialInWords } from '../phrases';
import { costOf } from './army';
import { misfitsOf, sum } from './profile';
import { shortened, tablesOf, totalled } from './tables';

type Group = Model & { name: string; count: number };

function unique<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function lineOf(
  kind: string,
  name: string,
  stats: readonly Part<'stat'>[],
  values: Model['stats'],
): FreeLine {
  return {
    kind,
    name,
    values: stats.map((stat) => ({ label: shortName(stat), value: shownStat(values, stat) })),
  };
}

/** A model's stat lines, whether they are its rule set's or its roster's. */
export function statLinesOf(definition: Definition, { stats, free }: Model, name: string): FreeLine[] {
  return (free?.lines ?? [lineOf('Models', name, definition.stats, stats)]).filter(
    ({ values }) => values.length > 0,
  );
}

export function weaponsOf(definition: Definition, { specials, free }: Model): FreeLine[] {
  const imported = (free?.weapons ?? []).map(({ name }) => keyOf(name));
  const own = specials.filter(({ kind, name }) => kind === 'weapon' && !imported.includes(keyOf(name)));
  return [
    ...(free?.weapons ?? []),
    ...own.map((weapon) => lineOf('Weapons', nameOf(weapon), definition.weaponStats, weapon.values)),
  ];
}

/** Rules longer than this come last, so that a card's front holds as many as it can. */
const LONG_RULE = 400;

function rulesOf(
  definition: Definition,
  groups: readonly Group[],
  notes: FreeForm['rules'],
): CardFace['rules'] {
  const listed = (term: string, key: 'equipment' | 'keywords'): { name: string; text: string }[] => {
    const all = unique(groups.flatMap(({ free }) => free?.[key] ?? []));
    return all.length > 0 ? [{ name: term, text: all.join(', ') }] : [];
  };
  const own = unique(groups.flatMap(({ specials }) => specials)).flatMap((special) => {
    const bearers = groups.filter(({ specials }) => specials.includes(special)).map(({ name }) => name);
    const name = nameOf(special) + (bearers.length < groups.length ? ` (${bearers.join(', ')})` : '');
    const text = specialInWords(definition, special);
    return text || special.kind !== 'weapon' ? [{ name, text }] : [];
  });
  const given = unique(groups.flatMap(({ free }) => free?.rules ?? []));
  const imported = given.filter(({ text }) => text !== '');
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
  return unique(all).map(({ name, text }) => ({ term: name, text, source: 'author' }));
}

/** Past this many models with several wounds each, a row for each would fill the card. */
const MOST_ROWS = 6;

function tracksOf(definition: Definition, group: Group, sole: boolean): CardFace['tracks'] {
  const { name, count } = group;
  const boxes = woundsOf(definition, group);
  if (count === 1) return [{ label: sole ? 'Wounds' : name, boxes }];
  const models = { label: sole ? 'Models' : name, boxes: count };
  if (boxes === 1) return [models];
  if (count > MOST_ROWS) return [models, { label: sole ? 'Wounds each' : `${name}: wounds each`, boxes }];
  return Array.from({ length: count }, (_, at) => ({ label: `${sole ? 'Model' : name} ${at + 1}`, boxes }));
}

function priceOf(definition: Definition, groups: readonly Group[]): string | null {
  const totals = new Map<string, number>();
  for (const { name, value } of groups.flatMap(({ free }) => free?.costs ?? []))
    totals.set(name.trim(), (totals.get(name.trim()) ?? 0) + value);
  const own = costOf(
    definition,
    groups.filter(({ free }) => !free),
  );
  const imported = [...totals]
    .filter(([, value]) => value !== 0)
    .map(([name, value]) => `${Number(value.toFixed(2))} ${name}`);
  return [...(own ? [several(own, 'point')] : []), ...imported].join(', ') || null;
}

/** A stat line fits the head of a card if it has few values, and those are short. */
function fitsHead({ values }: FreeLine): boolean {
  const longest = values.length <= 4 ? 12 : 7;
  return (
    values.length <= 14 && values.every(({ label, value }) => value.length <= 6 && label.length <= longest)
  );
}

export function cardOf(
  definition: Definition,
  name: string,
  members: readonly Omit<Member, 'profileId'>[],
): CardFace {
  const groups = members
    .map((member) => ({ ...member, ...modelOf(definition, member.stats) }))
    .filter(({ count, free }) => count > 0 || free);
  const { lines, notes } = shortened(
    unique(groups.flatMap((group) => statLinesOf(definition, group, group.name))),
  );
  const weapons = shortened(totalled(groups.flatMap((group) => weaponsOf(definition, group))));
  const [first] = lines;
  const alone = first && lines.filter(({ kind }) => kind === first.kind).length === 1;
  const head = alone && (fitsHead(first) || !groups[0]!.free) ? first : undefined;
  const present = groups.filter(({ count }) => count > 0);
  const models = sum(present.map(({ count }) => count));
  const roles = unique(groups.map(({ free }) => free?.role));
  const subtitle = [
    ...roles,
    head && ![name, ...roles].some((said) => said?.includes(head.name)) && head.name,
    models > 1 && several(models, 'model'),
  ];
  return {
    name,
    subtitle: subtitle.filter(Boolean).join(' · ') || (groups[0]?.free ? '' : nameOf(definition)),
    cost: priceOf(definition, groups),
    flags: unique(groups.flatMap(({ stats }) => misfitsOf(definition, stats).map(({ flag }) => flag))),
    stats: head?.values ?? [],
    tables: tablesOf([...lines.filter((line) => line !== head), ...weapons.lines]),
    rules: rulesOf(definition, groups, [...notes, ...weapons.notes]),
    tracks: present.flatMap((group) => tracksOf(definition, group, present.length === 1)),
  };
}
