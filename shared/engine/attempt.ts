import { advance, type Procedure, type Reply } from './procedure';
import type { DicePrompt } from './prompts';

/**
 * Marks a run of rolls as one attack that comes to a number. The tracker can then show its exact odds at each
 * roll, and a player can skip the dice and enter the result. `resolve` throws dice and changes no state, since
 * it is run many times for the odds, unless `solve` gives them for any of its rolls.
 */
export function* attempt(
  counts: string,
  most: number,
  resolve: () => Procedure<number>,
  solve?: (prompt: DicePrompt) => number[],
): Procedure<number> {
  const procedure = resolve();
  let replies: Reply[] = [];
  let next = procedure.next();
  while (!next.done) {
    if (next.value.type === 'note') {
      next = procedure.next(yield next.value);
      continue;
    }
    const given = replies;
    const prompt = next.value;
    const solved = solve && prompt.type === 'dice' && { chances: () => solve(prompt) };
    const reply = yield {
      ...prompt,
      attempt: { counts, most, begun: given.length > 0, rest: () => after(given, resolve()), ...solved },
    };
    if (typeof reply === 'object' && reply.type === 'result') return Number(reply.value);
    replies = [...given, reply];
    next = procedure.next(reply);
  }
  return next.value;
}

/** What is left of a procedure once it has had these replies. */
export function* after<Result>(replies: readonly Reply[], procedure: Procedure<Result>): Procedure<Result> {
  let next = advance(procedure, undefined);
  for (const reply of replies) if (!next.done) next = advance(procedure, reply);
  while (!next.done) next = advance(procedure, yield next.value);
  return next.value;
}
