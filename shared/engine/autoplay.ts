import { readFaces } from '../dice/reading';
import { appFaces, plainAnswer, replyTo } from './answers';
import type { GameRules, Result } from './game-rules';
import type { Line } from './log';
import { advance } from './procedure';
import type { Answer, DicePrompt, Note, Prompt } from './prompts';
import type { Setup } from './setup';

/** No real game comes near this. One that passes it would never end. */
export const MOST_STEPS = 100_000;

export interface Autoplay<State> {
  /** Answers what is not dice. By default, the first option and the facts as they are offered. */
  decide?(prompt: Exclude<Prompt, DicePrompt>, state: State): Answer;
  /** Hears of each step before it is played. */
  onStep?(state: State): void;
  onLine?(line: Line): void;
}

/**
 * Plays a whole game with the app's dice and keeps no history. A seed gives the same dice as in the tracker. Any
 * reinforcements are added to `setup` itself.
 */
export function playOut<Stats, Options, State>(
  rules: GameRules<Stats, Options, State>,
  setup: Setup<Stats, Options>,
  seed: number,
  { decide = plainAnswer, onStep, onLine }: Autoplay<State> = {},
): { result: Result; state: State; steps: number } {
  const state = rules.start(setup);
  const onNote: ((note: Note) => void) | undefined = onLine;
  for (let steps = 0; steps <= MOST_STEPS; steps++) {
    const result = rules.result(state, setup);
    if (result) return { result, state, steps };
    onStep?.(state);
    const procedure = rules.step(state, setup);
    let rolls = 0;
    for (let next = advance(procedure, undefined, onNote); !next.done;) {
      const prompt = next.value;
      if (prompt.type === 'dice') {
        const faces = appFaces(prompt, seed, steps + 1, rolls++);
        onLine?.({ type: 'answered', prompt, answer: { type: 'faces', faces }, by: 'app' });
        next = advance(procedure, readFaces(prompt.reading, faces), onNote);
      } else {
        const answer = decide(prompt, state);
        onLine?.({ type: 'answered', prompt, answer, by: 'app' });
        next = advance(procedure, replyTo(prompt, answer), onNote);
      }
    }
  }
  throw new Error(`The game has not ended after ${MOST_STEPS} steps.`);
}
