import { InputError } from '../base/input-error';
import { copy, same, type JsonObject } from '../base/json';
import type { Stamps } from '../records/records';
import type { GameRules, Result } from './game-rules';
import { inputsBetween } from './history';
import type { Answered, Input, Intervention, Line } from './log';
import type { Asking } from './procedure';
import type { Answer } from './prompts';
import type { Game, Opening, Step } from './records';
import { answered, replayStep } from './run';
import type { Setup } from './setup';
import { resultOf } from './sheet/totals';
import { sit, type Progress, type Sitting } from './sitting';
import { intervene, setupAt } from './umpire';

/** A stored game, with the rules to play it by. */
export interface Play {
  rules: GameRules;
  game: Game;
  opening: Opening;
  step(id: string): Step;
}

/** Where a game stands. */
export interface Present {
  /** The state when the unfinished step began. */
  before: JsonObject;
  state: JsonObject;
  /** With any reinforcements. */
  setup: Setup;
  /** The set-up when the unfinished step began. */
  began: Setup;
  /** The unfinished step's log. */
  log: readonly Line[];
  prompt: Asking | null;
  result: Result | null;
}

export type Action =
  | { type: 'answer'; answer: Answer }
  /** The app throws the dice. It stops at any other prompt and, short of `game-ends`, before a new attempt. */
  | { type: 'roll'; until: 'rolled' | 'step-ends' | 'game-ends' }
  | Intervention;

export function startGame(
  rules: GameRules,
  setup: Setup,
  { ruleSet, name, seed }: Pick<Game, 'ruleSet' | 'name' | 'seed'>,
  stamps: Stamps,
): Progress & { opening: Opening } {
  const id = stamps.newId();
  const state = rules.start(setup);
  const result = rules.result(state, setup);
  const opening: Opening = { kind: 'opening', id: openingId(id), gameId: id, setup, state, result };
  const now = stamps.now();
  const system = setup.sides.find(({ game }) => game)?.game;
  const game: Game = {
    kind: 'game',
    id,
    ruleSet,
    name,
    sides: setup.sides.map(({ name, colour }, side) => ({ ...setup.sheet?.seats[side], name, colour })),
    ...(setup.sheet && { mission: setup.sheet.mission.name }),
    ...(system && { system }),
    seed,
    startedAt: now,
    playedAt: now,
    at: { after: null, inputs: [] },
    steps: 0,
    tip: null,
    abandoned: [],
    result,
  };
  const sitting = sit(rules, game, opening, opening, stamps);
  return { ...sitting.progress(), opening };
}

export function openingId(gameId: string): string {
  return `${gameId}-opening`;
}

/** Only the unfinished step is replayed. A finished one is never run again. */
export function present(play: Play): Present & { unfit: number } {
  const { state, result } = lastFinished(play);
  if (result) {
    const setup = setupAt(play.opening.setup, state);
    return { before: state, state, setup, began: setup, log: [], prompt: null, result, unfit: 0 };
  }
  const { run, unfit } = replayStep(play.rules, play.opening.setup, state, play.game.at.inputs);
  return {
    before: state,
    state: run.state,
    setup: run.setup,
    began: run.began,
    log: run.log,
    prompt: run.prompt,
    result,
    unfit,
  };
}

/**
 * If the rules have been corrected since the unfinished step was stored, some of its inputs may no longer fit, or
 * it may now be finished. This gives the game at the first prompt that must be asked again, or null if all is well.
 */
export function mend(play: Play, stamps: Stamps): Progress | null {
  const { prompt, result, unfit } = present(play);
  if (result || (prompt && unfit === 0)) return null;
  const { game, steps } = sit(play.rules, play.game, play.opening, lastFinished(play), stamps).progress();
  const { tip, abandoned } = play.game;
  return { game: { ...game, tip: null, abandoned: tip ? [...abandoned, tip] : abandoned }, steps };
}

export interface Manner {
  /** Undo takes it back with the action before: it is the rest of one gesture, or a bot's reply. */
  joined?: boolean;
  /** A bot's answers are the app's. */
  by?: Answered['by'];
}

/** Carries out one action of a person, which is then one undo. Throws an `InputError` if it does not fit. */
export function act(
  play: Play,
  action: Action,
  stamps: Stamps,
  { joined, by = 'player' }: Manner = {},
): Progress {
  if (action.type === 'sheet' && lastFinished(play).result) return afterword(play, action, stamps);
  const sitting = sit(play.rules, play.game, play.opening, lastFinished(play), stamps, joined);
  const prompt = sitting.prompt();
  if (!prompt) throw new InputError('This game is over. Undo to play on.');
  if (action.type === 'answer') sitting.give(answered(prompt, action.answer, by));
  else if (action.type !== 'roll') sitting.give(action);
  else if (prompt.type !== 'dice') throw new InputError('There are no dice to roll now.');
  else rollOn(sitting, action.until);

  const { game, steps } = sitting.progress();
  const { at, tip, abandoned } = play.game;
  // What was undone is kept, unless it has just been played again.
  const undone = tip ? inputsBetween(play, at, tip) : [];
  const playedAgain = same(undone.map(gist), sitting.given.slice(0, undone.length).map(gist));
  const now = stamps.now();
  return {
    game: {
      ...game,
      playedAt: now,
      tip: null,
      abandoned: tip && !playedAgain ? [...abandoned, tip] : abandoned,
    },
    steps: steps.map((step) => ({ ...step, endedAt: now })),
  };
}

/** A score that is put right after the end is one more step, which may change the winner. */
function afterword(play: Play, input: Intervention, stamps: Stamps): Progress {
  const { id: gameId, at, steps, tip, abandoned } = play.game;
  const state = copy(lastFinished(play).state);
  const setup = setupAt(play.opening.setup, state);
  const fault = intervene(play.rules, setup, state, input);
  if (fault) throw new InputError(fault);
  const [id, number, result] = [stamps.newId(), steps + 1, resultOf(play.rules, state, setup)];
  const log = [{ ...input, opens: true as const }];
  return {
    game: {
      ...play.game,
      at: { after: id, inputs: [] },
      steps: number,
      result,
      tip: null,
      abandoned: tip ? [...abandoned, tip] : abandoned,
    },
    steps: [
      { kind: 'step', id, gameId, parent: at.after, number, endedAt: stamps.now(), log, state, result },
    ],
  };
}

function gist(input: Input): unknown {
  return { ...input, opens: null };
}

function rollOn(sitting: Sitting, until: Extract<Action, { type: 'roll' }>['until']): void {
  const first = sitting.stepNumber();
  for (;;) {
    sitting.roll();
    const prompt = sitting.prompt();
    if (prompt?.type !== 'dice' || until === 'rolled') return;
    if (until === 'step-ends' && (sitting.stepNumber() !== first || prompt.attempt?.begun === false)) return;
  }
}

function lastFinished({ game, opening, step }: Play): Opening | Step {
  return game.at.after === null ? opening : step(game.at.after);
}
