import { copy, same, type JsonObject } from '../base/json';
import { faultIn, replyTo } from './answers';
import type { GameRules } from './game-rules';
import type { Answered, Corrected, Input, Intervention, Line } from './log';
import { advance, type Asking, type Reply } from './procedure';
import type { Answer, Prompt } from './prompts';
import type { Setup } from './setup';
import { intervene, isStat, setupAt, withOwnLists } from './umpire';

/** One step being played. */
export interface Run {
  /** The state when the step began. */
  readonly before: JsonObject;
  readonly state: JsonObject;
  readonly setup: Setup;
  /** The set-up when the step began, before any correction in it. */
  readonly began: Setup;
  readonly log: readonly Line[];
  /** Null once the step is finished. */
  readonly prompt: Asking | null;
  /** Takes an input, or changes nothing and says why it cannot. */
  give(input: Input): string | null;
}

/** Begins a step on a copy of the state, and runs it to its first prompt. */
export function beginStep(rules: GameRules, frozen: Setup, before: JsonObject): Run {
  const setup = setupAt(frozen, before);
  const began = withOwnLists(setup);
  const state = copy(before);
  const procedure = rules.step(state, setup);
  const run = { before, state, setup, began, log: [] as Line[], prompt: null as Asking | null, give };

  function resume(reply: Reply): void {
    const next = advance(procedure, reply, (note) => run.log.push(copy(note)));
    run.prompt = next.done ? null : next.value;
  }

  function answer(prompt: Asking, input: Answered): string | null {
    const fault = isSameQuestion(prompt, input.prompt)
      ? (faultIn(prompt, input.answer) ?? rules.refusal?.(prompt, input.answer, state, setup))
      : 'Something else is asked now.';
    if (fault) return fault;
    run.log.push(input);
    resume(copy(replyTo(prompt, input.answer)));
    return null;
  }

  function umpire(input: Intervention): string | null {
    const unanswered = run.log.every((line) => line.type === 'note');
    // What a step does before its first prompt, such as a move, followed from the old stats, and is taken back.
    const takenBack =
      unanswered && input.type === 'correction' && input.values.every(({ path }) => isStat(path));
    const nothingHappened = takenBack || (unanswered && same(state, before));
    const corrected = takenBack ? copy(before) : state;
    const fault = intervene(rules, setup, corrected, input);
    if (fault) return fault;
    run.state = corrected;
    // As a step of its own, it lets the next one work out its prompt from what is now true.
    if (nothingHappened) run.log = [];
    run.log.push(input);
    if (nothingHappened || (input.type === 'correction' && input.values.some(cutsShort))) run.prompt = null;
    return null;
  }

  function cutsShort({ path }: Corrected): boolean {
    if (rules.result(state, setup)) return true;
    return rules.correctable(state, setup).some((value) => value.endsStep && same(value.path, path));
  }

  function give(input: Input): string | null {
    if (!run.prompt) return 'Nothing is being asked.';
    return input.type === 'answered' ? answer(run.prompt, input) : umpire(input);
  }

  resume(undefined);
  return run;
}

/** Runs a step on stored inputs, as far as they still fit what the rules ask. */
export function replayStep(
  rules: GameRules,
  setup: Setup,
  before: JsonObject,
  inputs: readonly Input[],
): { run: Run; unfit: number } {
  const run = beginStep(rules, setup, before);
  const firstUnfit = inputs.findIndex((input) => run.give(input) !== null);
  return { run, unfit: firstUnfit < 0 ? 0 : inputs.length - firstUnfit };
}

/** An answer to a prompt, as the log keeps it. */
export function answered(asking: Asking, answer: Answer, by: Answered['by']): Answered {
  const { attempt, ...prompt } = asking;
  if (prompt.type === 'choice' && answer.type === 'option') {
    prompt.options = prompt.options.filter(({ id }) => id === answer.id);
  }
  const counts = answer.type === 'result' && attempt ? { counts: attempt.counts } : {};
  return copy({ type: 'answered', prompt, answer, ...counts, by });
}

/** `about` is left out: it only feeds the words, and may grow from one release to the next. */
function isSameQuestion(a: Prompt, b: Prompt): boolean {
  if (a.type !== b.type || a.id !== b.id || a.side !== b.side) return false;
  return (
    a.type !== 'dice' ||
    (b.type === 'dice' && a.count === b.count && a.sides === b.sides && same(a.reading, b.reading))
  );
}
