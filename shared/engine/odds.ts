import { asList, chancesOf, type Chance } from '../dice/chances';
import type { DiceValue } from '../dice/reading';
import { advance, type Procedure, type Reply } from './procedure';
import type { ChoicePrompt, DicePrompt, FactsPrompt } from './prompts';

export interface OddsOptions {
  /** Answers what is not dice. Without it, such a prompt is an error. */
  decide?(prompt: ChoicePrompt | FactsPrompt): Reply;
  /** Gives up, by throwing `TooManyPaths`, after this many ways through the procedure. */
  mostPaths?: number;
}

export class TooManyPaths extends Error {
  override name = 'TooManyPaths';
}

/**
 * Everything that a procedure can come to, with its exact chance: the procedure that is played is run once for
 * each sequence of readings. Results with the same key are added together.
 */
export function outcomes<Result>(
  begin: () => Procedure<Result>,
  keyOf: (result: Result) => unknown = (result) => result,
  { decide, mostPaths = Infinity }: OddsOptions = {},
): Chance<Result>[] {
  const found = new Map<unknown, Chance<Result>>();
  const readings = new Map<string, Chance<DiceValue>[]>();
  const replies: Reply[] = [];
  let paths = 0;

  function readingsOf(dice: DicePrompt): Chance<DiceValue>[] {
    const key = JSON.stringify([dice.count, dice.sides, dice.reading]);
    if (!readings.has(key)) readings.set(key, chancesOf(dice));
    return readings.get(key)!;
  }

  function explore(chance: number): void {
    // A generator cannot be copied, so each branch is reached by running it again.
    const procedure = begin();
    let next = advance(procedure, undefined);
    for (const reply of replies) next = advance(procedure, reply);
    if (next.done) {
      if (++paths > mostPaths)
        throw new TooManyPaths(`There are over ${mostPaths} ways for these dice to fall.`);
      const key = keyOf(next.value);
      const known = found.get(key);
      if (known) known.chance += chance;
      else found.set(key, { value: next.value, chance });
      return;
    }
    const prompt = next.value;
    if (prompt.type !== 'dice' && !decide) throw new Error(`Odds need an answer to "${prompt.id}".`);
    const branches = prompt.type === 'dice' ? readingsOf(prompt) : [{ value: decide?.(prompt), chance: 1 }];
    for (const branch of branches) {
      replies.push(branch.value);
      explore(chance * branch.chance);
      replies.pop();
    }
  }

  explore(1);
  return [...found.values()];
}

/** For a procedure that comes to a count: `list[n]` is the chance of exactly `n`. */
export function distribution(begin: () => Procedure<number>, options?: OddsOptions): number[] {
  return asList(outcomes(begin, undefined, options));
}
