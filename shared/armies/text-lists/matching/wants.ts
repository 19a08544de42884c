// What a text asks of a unit, and how far a selection is from that.
import { inside, type Entry } from '../../../catalogues/entries/entry';
import { menuOf, type Option } from '../../../catalogues/entries/option';
import type { Selection } from '../../../catalogues/evaluation';
import { flatten } from '../../rosters/reading/tree';
import { countOf, type Gear, type ListedUnit } from '../list';
import { atColon, itemsIn } from '../marks';
import { headOf, keyOf, likeness, MOST_OFFERED, OFFERED } from '../names';

/** A model, its weapon, and the profile that the weapon is named for. */
const DEPTH = 3;
/** How alike two names must be for one to be taken for the other, and to be offered though they share no word. */
const [ALIKE, MISSPELT] = [0.85, 0.7];

const known = new WeakMap<Entry, Map<string, number>>();

/** What an entry stands for, and how many: itself and, where an app lists weapons by their profiles, those. */
export function keysOf({ entry }: Option): Map<string, number> {
  if (!known.has(entry)) {
    const [, many = 1, name = entry.name] = /^([2-9])x? (\D.*)/.exec(entry.name) ?? [];
    const weapons = inside(entry, 'info').filter(
      ({ kind, part }) => kind === 'profile' && /weapon/i.test(part.typeName ?? ''),
    );
    const names = [name, ...weapons.map((weapon) => weapon.name.split(/ [-–] /)[0]!)];
    const keys = names.flatMap((each) => [each, each.replace(/ \([^()]*\)$/, '')]).map(keyOf);
    known.set(entry, new Map([...keys.map((key) => [key, Number(many)] as const), [keyOf(entry.name), 1]]));
  }
  return known.get(entry)!;
}

const reaches = new WeakMap<Entry, Set<string>[]>();

/** All that is to be had by choosing an option, and then choosing within it. */
export function reachOf(option: Option, depth = DEPTH): Set<string> {
  if (!reaches.has(option.entry)) reaches.set(option.entry, []);
  const inner = (): string[] =>
    [...menuOf(option).entries.values()].flatMap((each) => [...reachOf(each, depth - 1)]);
  return (reaches.get(option.entry)![depth] ??= new Set([
    ...keysOf(option).keys(),
    ...(depth > 0 ? inner() : []),
  ]));
}

interface Want {
  /** As the text has it. */
  name: string;
  count: number;
  /** The text gives no number, so any from one upwards will do. */
  isOpen: boolean;
}

/** Wargear that the data does not have by just that name. */
export interface GearDoubt {
  /** The same for every unit of one name, so that it is answered once. */
  id: string;
  name: string;
  /** What it might be, the likeliest first. */
  offers: { key: string; name: string }[];
  /** The key of one of those, or '' for none. */
  taken: string;
}

export interface Wants {
  /** A text that says one figure may only have left the size out. */
  figures?: number;
  gear: Map<string, Want>;
  /** Models by their names, and their wargear by both names. These only settle who carries what. */
  hints: Map<string, number>;
  /** What the data does not offer this unit. */
  unknown: string[];
  doubts: GearDoubt[];
}

export const hintOf = (model: string, key = ''): string => `${keyOf(headOf(model))}>${key}`;

/** `Enhancement: Lantern`, `Bosun (champion)` and `Standard bearer [War Flag]` each have the data's names inside them. */
function keysFor(name: string, offered: Set<string>): string[] {
  const find = (text: string): string[] => (offered.has(keyOf(text)) ? [keyOf(text)] : []);
  const value = atColon(name)[1] ?? name;
  const head = value.split(/ ?[([]/)[0]!;
  const within = itemsIn(/[([](.*)[)\]]$/.exec(value.slice(head.length, 300))?.[1] ?? '');
  for (const texts of [
    [name],
    [value],
    [value.replace(/ \([^()]*\)$/, '')].filter(
      () => within.length < 2 && !within.some((text) => find(text)[0]),
    ),
    [head, ...within],
    itemsIn(value),
  ])
    if (texts.some((text) => find(text)[0])) return texts.flatMap(find);
  // "Chain sword" and "Chainsword" are sorted apart.
  const lettersOf = (key: string): string => [...key.replaceAll(' ', '')].sort().join('');
  const letters = lettersOf(keyOf(head));
  return [...offered].filter((key) => lettersOf(key) === letters).slice(0, 1);
}

/** The names of the wargear within an option, by their keys. */
function gearWithin(option: Option): Map<string, string> {
  const names = new Map<string, string>();
  let level = [option];
  for (let depth = 0; depth <= DEPTH; depth++) {
    const inner = level.flatMap((each) => [...menuOf(each).entries.values()]);
    level = [...new Map(inner.map((each) => [each.entry, each])).values()];
    for (const { entry } of level) if (entry.part.type !== 'model') names.set(keyOf(entry.name), entry.name);
  }
  return names;
}

function doubtAbout(
  name: string,
  unit: ListedUnit,
  option: Option,
  answers: Record<string, string>,
): GearDoubt {
  const value = atColon(name)[1] ?? name;
  const readings = [name, value, value.split(/ ?[([]/)[0]!].map((text) => keyOf(text).split(' '));
  const likely = [...gearWithin(option)]
    .map(([key, name]) => ({
      key,
      name,
      score: Math.max(...readings.map((words) => likeness(words, key.split(' ')))),
    }))
    .filter(
      ({ key, score }) =>
        score >= (key.split(' ').some((word) => readings[0]!.includes(word)) ? OFFERED : MISSPELT),
    )
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_OFFERED);
  const id = `${unit.name}>${name}`;
  const taken = likely.find(({ key, score }) => (id in answers ? key === answers[id] : score >= ALIKE));
  return { id, name, offers: likely.map(({ key, name }) => ({ key, name })), taken: taken?.key ?? '' };
}

export function wantsOf(unit: ListedUnit, option: Option, answers: Record<string, string>): Wants {
  const [offered, figures] = [reachOf(option, DEPTH + 1), countOf(unit.models)];
  const wants: Wants = {
    ...(figures > 1 && { figures }),
    ...{ gear: new Map(), hints: new Map(), unknown: [], doubts: [] },
  };
  function guessed(name: string): string[] {
    const asked = wants.doubts.find((doubt) => doubt.name === name);
    const doubt = asked ?? doubtAbout(name, unit, option, answers);
    if (!asked && doubt.offers.length > 0) wants.doubts.push(doubt);
    return doubt.taken ? [doubt.taken] : [];
  }
  const hint = (key: string, count: number): unknown =>
    wants.hints.set(key, (wants.hints.get(key) ?? 0) + count);
  function want({ name, count }: Gear, model?: string): void {
    const certain = keysFor(name, offered);
    const keys = certain.length > 0 ? certain : guessed(name);
    if (keys.length === 0) wants.unknown.push(name);
    for (const key of keys) {
      const earlier = wants.gear.get(key);
      const isOpen = count === 1 && (model === undefined || figures === 1);
      wants.gear.set(key, { name, count: count + (earlier?.count ?? 0), isOpen: isOpen && !earlier });
      if (model) hint(hintOf(model, key), count);
    }
  }
  for (const each of unit.gear) want(each);
  for (const { name, count, gear } of unit.models) {
    if (figures > 1) for (const key of [hintOf(name), keyOf(name)]) hint(key, count);
    for (const each of gear) want(each, name);
  }
  return wants;
}

/** A selection, with its place in the data. */
export interface Placed extends Omit<Selection, 'selections'> {
  option: Option;
  selections: Placed[];
}

export function placed(selection: Selection, option: Option): Placed {
  const selections = selection.selections.flatMap((inner) => {
    const found = menuOf(option).entries.get(inner.entry);
    return found ? placed(inner, found) : [];
  });
  return { ...selection, option, selections };
}

export const figuresOf = (top: Placed): number =>
  flatten(top).reduce((sum, { type, number }) => sum + (type === 'model' ? number : 0), 0) || 1;

/** How many a unit has of each key and hint. What is wrapped in an entry of the same name is counted once. */
export function tallyOf(top: Placed): Map<string, number> {
  const tally = new Map<string, number>();
  const add = (into: Map<string, number>, key: string, count: number): unknown =>
    into.set(key, (into.get(key) ?? 0) + count);
  function within(each: Placed): Map<string, number> {
    const own = new Map<string, number>();
    for (const inner of each.selections) for (const [key, count] of within(inner)) add(own, key, count);
    for (const [key, many] of keysOf(each.option))
      own.set(key, Math.max(own.get(key) ?? 0, many * each.number));
    if (each.type !== 'model') return own;
    add(tally, hintOf(each.name), each.number);
    for (const [key, count] of own) add(tally, hintOf(each.name, key), count);
    return own;
  }
  return new Map([...within(top), ...tally]);
}

/** Whether the text says nothing of some wargear, or of anything inside it. */
export const isUnasked = (each: Placed, { gear }: Wants): boolean =>
  each.type === 'upgrade' &&
  flatten(each).every(({ option }) => [...keysOf(option).keys()].every((key) => !gear.has(key)));

/** What is lacking weighs more than an error does, so that an illegal list is matched as it was written. */
const WEIGHTS = { figure: 30, lacking: 6, error: 4, spare: 2, hint: 1, unasked: 0.5 };

/** 0 for a unit that is just what the text asks for. */
export function distanceOf(top: Placed, wants: Wants, errors: number): number {
  const tally = tallyOf(top);
  let distance =
    WEIGHTS.figure * Math.abs(figuresOf(top) - (wants.figures ?? figuresOf(top))) + WEIGHTS.error * errors;
  for (const [key, { count, isOpen }] of wants.gear) {
    const more = (tally.get(key) ?? 0) - count;
    distance += more < 0 ? WEIGHTS.lacking * -more : isOpen ? 0 : WEIGHTS.spare * more;
  }
  for (const [key, count] of wants.hints)
    distance += WEIGHTS.hint * Math.max(0, count - (tally.get(key) ?? 0));
  return (
    distance +
    WEIGHTS.unasked * flatten(top).reduce((sum, each) => sum + (isUnasked(each, wants) ? each.number : 0), 0)
  );
}
