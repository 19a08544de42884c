import { InputError } from '../base/input-error';
import type { Stamps } from '../records/records';
import { appFaces } from './answers';
import { MOST_STEPS } from './autoplay';
import type { GameRules } from './game-rules';
import { inputsOf, type Input } from './log';
import type { Asking } from './procedure';
import type { DicePrompt } from './prompts';
import type { Game, Opening, Step } from './records';
import { answered, beginStep, replayStep, type Run } from './run';
import { resultOf } from './sheet/totals';

/** What to store after an action: the game, and the steps that it finished. */
export interface Progress {
  game: Game;
  steps: Step[];
}

/** Plays a stored game on from where it stands. It always rests at a prompt, or at the end of the game. */
export interface Sitting {
  prompt(): Asking | null;
  stepNumber(): number;
  give(input: Input): void;
  /** Answers the present dice prompt with the app's dice. */
  roll(): void;
  readonly given: readonly Input[];
  progress(): Progress;
}

export function sit(
  rules: GameRules,
  game: Game,
  opening: Opening,
  from: Opening | Step,
  stamps: Stamps,
  joined = false,
): Sitting {
  const steps: Step[] = [];
  const given: Input[] = [];
  const stepNumber = (): number => game.steps + steps.length + 1;
  const lastId = (): string | null => steps.at(-1)?.id ?? game.at.after;
  let run: Run | null = from.result ? null : replayStep(rules, opening.setup, from.state, game.at.inputs).run;

  function finishSteps(): void {
    while (run && !run.prompt) {
      if (steps.length > MOST_STEPS) throw new Error(`The game has not ended after ${MOST_STEPS} steps.`);
      const { state, log, setup } = run;
      const result = resultOf(rules, state, setup);
      const [id, parent, number] = [stamps.newId(), lastId(), stepNumber()];
      steps.push({ kind: 'step', id, gameId: game.id, parent, number, log: [...log], state, result });
      run = result ? null : beginStep(rules, opening.setup, state);
    }
  }

  function give(input: Input): void {
    const fault = run!.give(given.length === 0 && !joined ? { ...input, opens: true } : input);
    if (fault) throw new InputError(fault);
    given.push(input);
    finishSteps();
  }

  function roll(): void {
    const prompt = run!.prompt as DicePrompt;
    const rolls = run!.log.filter((line) => line.type === 'answered' && line.prompt.type === 'dice').length;
    give(answered(prompt, { type: 'faces', faces: appFaces(prompt, game.seed, stepNumber(), rolls) }, 'app'));
  }

  function progress(): Progress {
    const at = { after: lastId(), inputs: inputsOf(run?.log ?? []) };
    return { game: { ...game, at, steps: stepNumber() - 1, result: (steps.at(-1) ?? from).result }, steps };
  }

  finishSteps();
  return { prompt: () => run?.prompt ?? null, stepNumber, give, roll, given, progress };
}
