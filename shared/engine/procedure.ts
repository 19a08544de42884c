import { facesOf, type DiceValue, type Reading, type Tally } from '../dice/reading';
import type { JsonObject } from '../json';
import type { Facts, Note, Option, Prompt, Question } from './prompts';

/** What a procedure is resumed with: a reading, an option's id, or facts. */
export type Reply = DiceValue | string | Facts | undefined;

/** A rule, written as the rulebook tells it. It yields a prompt when it needs something, and a note for the log. */
export type Procedure<Result = void> = Generator<Prompt | Note, Result, Reply>;

/** What is asked, and of whom. */
export interface Ask {
  id: string;
  side: number | null;
  about?: JsonObject;
}

type Read<Kind extends Reading['kind']> = Extract<Reading, { kind: Kind }>;

export function atLeast(face: number): Read<'successes'> {
  return { kind: 'successes', from: face };
}

export function beats(number: number): Read<'successes'> {
  return atLeast(number + 1);
}

/** The dice added up, each worth its face unless `worth` says otherwise. */
export function total(worth: (face: number) => number = (face) => face, sides = 6): Read<'total'> {
  return { kind: 'total', worth: facesOf(sides).map(worth) };
}

/** The dice sorted into named rows. */
export function table(rowOf: (face: number) => string, good: string[], sides = 6): Read<'table'> {
  return { kind: 'table', rows: facesOf(sides).map(rowOf), good };
}

/** Throws dice and gives their reading. With no dice to throw, nothing is asked. */
export function roll(ask: Ask, count: number, reading: Read<'table'>): Procedure<Tally>;
export function roll(ask: Ask, count: number, reading: Read<'successes'>, sides?: number): Procedure<number>;
export function roll(ask: Ask, count: number, reading: Read<'total'>): Procedure<number>;
export function* roll(ask: Ask, count: number, reading: Reading, sides = 6): Procedure<DiceValue> {
  if (count <= 0) return reading.kind === 'table' ? {} : 0;
  if (reading.kind === 'table') sides = reading.rows.length;
  if (reading.kind === 'total') sides = reading.worth.length;
  const { id, side, about = {} } = ask;
  return (yield { type: 'dice', id, side, about, count, sides, reading }) as DiceValue;
}

/** Asks a side to pick among its legal options, and gives the one picked. */
export function* choose(ask: Ask, options: Option[]): Procedure<Option> {
  const id = yield { type: 'choice', about: {}, ...ask, options };
  return options.find((option) => option.id === id)!;
}

/** Asks the players what the app cannot see, and gives the answers by question id. */
export function* observe<Seen extends Facts = Facts>(ask: Ask, questions: Question[]): Procedure<Seen> {
  return (yield { type: 'facts', about: {}, ...ask, questions }) as Seen;
}

/** A line for the log: `yield note('knocked-out', { side })`. */
export function note(id: string, about: JsonObject = {}): Note {
  return { type: 'note', id, about };
}
