import type { JsonObject } from '../base/json';
import { facesOf, type DiceValue, type Reading, type Tally } from '../dice/reading';
import type { Answer, Facts, Note, Option, Prompt, Question } from './prompts';

/** What a procedure is resumed with: a reading, an option's id, facts, or an attempt's result. */
export type Reply = DiceValue | string | Facts | Extract<Answer, { type: 'result' }> | undefined;

/** The attack that a roll is part of. See `attempt.ts`. */
interface Attempt {
  /** What it comes to, as a term of the rule set: `wounds`, `kills`. */
  counts: string;
  most: number;
  /** Whether some of its dice have been thrown already. */
  begun: boolean;
  /** What is left of it, from the present prompt on. */
  rest(): Procedure<number>;
  /** The odds of the rest, from a rule set that has a quicker way to them. */
  chances?(): number[];
}

/** A prompt as it is asked. The attempt is never stored. */
export type Asking = Prompt & { attempt?: Attempt };

/** A rule, written as the rulebook tells it. It yields a prompt when it needs something, and a note for the log. */
export type Procedure<Result = void> = Generator<Asking | Note, Result, Reply>;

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
export function* choose(ask: Ask & { remember?: string }, options: Option[]): Procedure<Option> {
  const id = yield { type: 'choice', about: {}, ...ask, options };
  return options.find((option) => option.id === id)!;
}

/** Asks the players what the app cannot see, and gives the answers by question id. */
export function* observe<Seen extends Facts = Facts>(
  ask: Ask & { secret?: true },
  questions: Question[],
): Procedure<Seen> {
  return (yield { type: 'facts', about: {}, ...ask, questions }) as Seen;
}

/** A line for the log: `yield note('knocked-out', { side })`. */
export function note(id: string, about: JsonObject = {}): Note {
  return { type: 'note', id, about };
}

/** Resumes a procedure and runs it to its next prompt or its end, handing over its notes on the way. */
export function advance<Result>(
  procedure: Procedure<Result>,
  reply: Reply,
  onNote?: (note: Note) => void,
): IteratorResult<Asking, Result> {
  let next = procedure.next(reply);
  while (!next.done && next.value.type === 'note') {
    onNote?.(next.value);
    next = procedure.next();
  }
  return next as IteratorResult<Asking, Result>;
}
