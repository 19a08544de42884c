import { datasheetsIn } from '../../armies/glossary';
import { showNumber } from '../../base/locale';
import { nameOf } from '../../base/names';
import type { Unit } from '../../engine/setup';
import { capitalised, listed, stopped } from '../../rules/wording';
import type { Course } from '../course';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const MOST_NAMED = 3;

export const inWords = (count: number): string => NUMBERS[count] ?? showNumber(count);
export const some = (count: number, noun: string): string =>
  `${inWords(count)} ${noun}${count === 1 ? '' : 's'}`;
export const finished = (clause: string): string => stopped(capitalised(clause));

/** Whether its name takes no "the": that of a twin with its letter, of someone's own, or of one figure in particular. */
function isProper({ rules: { army }, sizeOf }: Course, unit: Unit): boolean {
  const { id, name, members } = unit;
  if (army.shape !== 'units' || name.endsWith(` ${id}`)) return true;
  if (/^(king|queen|prince|dauphin|duke|emperor|marshal|general)['’]s /i.test(name)) return false;
  if (/^(the|da|an?) |^\S+['’]s? /i.test(name) || /^\d+ \p{Lu}/u.test(name)) return true;
  if (/\b(artillery|battery|guns?|cannon|mortar|howitzer)$/i.test(name)) return false;
  const isUnique = datasheetsIn(unit).some(({ keywords }) =>
    keywords.some((each) => /^(epic hero|unique)$/i.test(each)),
  );
  return isUnique || (sizeOf(unit) === 1 && !members.some((member) => member.name.includes(name)));
}

/** How one report speaks. */
export interface Voice {
  /** What it calls a model. */
  noun: string;
  side(side: number): string;
  sideOf(unit: string): number;
  size(unit: string): number;
  name(unit: string): string;
  names(units: readonly string[]): string;
  /** One way to say something. A topic's ways are taken in turn, from a place that the game's seed picks. */
  vary(topic: string, ...ways: string[]): string;
}

export function voiceOf(course: Course, seed: number): Voice {
  const {
    cast: { sides },
    noun,
    sizeOf,
  } = course;
  const units = new Map(sides.flatMap(({ units }, side) => units.map((unit) => [unit.id, { unit, side }])));
  const turns = new Map<string, number>();
  const size = (id: string): number => (units.has(id) ? sizeOf(units.get(id)!.unit) : 0);

  function name(id: string): string {
    const unit = units.get(id)?.unit;
    if (!unit) return 'a unit';
    return isProper(course, unit) ? nameOf(unit).replace(/^The /, 'the ') : `the ${nameOf(unit)}`;
  }

  return {
    noun,
    side: (side) => nameOf(sides[side]!).replace(/^The /, 'the '),
    sideOf: (id) => units.get(id)?.side ?? -1,
    size,
    name,
    names: (ids) =>
      listed(
        ids.length > MOST_NAMED
          ? [...ids.slice(0, 2).map(name), some(ids.length - 2, 'other')]
          : ids.map(name),
      ),
    vary(topic, ...ways) {
      const turn = turns.get(topic) ?? Math.abs(seed) + topic.length;
      turns.set(topic, turn + 1);
      return ways[turn % ways.length]!;
    },
  };
}
