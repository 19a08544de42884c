import type { JsonObject } from '../base/json';
import { stepsTo } from '../engine/history';
import type { Line } from '../engine/log';
import type { Play } from '../engine/play';
import type { Setup, Unit } from '../engine/setup';
import { sheetIn } from '../engine/sheet/sheet';
import { reckon, type Reckoning } from '../engine/sheet/totals';
import { setupAt } from '../engine/umpire';
import { SCORED_ID } from '../rules/games';
import type { Playable } from '../rules/rule-set';
import { faceDown } from '../solo/markers';
import { hiddenIn } from '../tracker/chronicle';

/** A finished step, with the models that each unit had before and after it. */
export interface Move {
  log: readonly Line[];
  before: JsonObject;
  after: JsonObject;
  setup: Setup;
  had: ReadonlyMap<string, number>;
  has: ReadonlyMap<string, number>;
}

/** How the sides stand. A game may keep either, or neither. */
export interface Standing {
  state: JsonObject;
  scores?: number[];
  strength?: number[];
}

export interface Turn extends Standing {
  number: number;
  began?: string;
  moves: Move[];
}

/** A game turn by turn, as far as it has got. */
export interface Course {
  rules: Playable;
  play: Play;
  /** With every reinforcement, and the hidden units face down. */
  cast: Setup;
  /** The ids of the units that are still under markers. */
  hidden: readonly string[];
  nouns: [string, string];
  /** What the game calls a model, and how many a unit has at full strength. */
  noun: string;
  sizeOf(unit: Unit): number;
  opening: Standing;
  /** Each with the standing at its end. The last may have only just begun. */
  turns: Turn[];
  /** When it came to its result, if it has. */
  ended?: string;
  /** The score sheet as it now is, so that a score which was corrected later is told in its own round. */
  sheet?: Reckoning[];
  /** How many models each unit has now. */
  left: ReadonlyMap<string, number>;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

function modelsIn({ campaign, game }: Playable, state: JsonObject, setup: Setup): Map<string, number> {
  const survivors = campaign?.survivors;
  if (!survivors) return new Map();
  const leftOf = (unit: Unit): number =>
    game.story?.headcount?.of(unit, setup, state) ?? sum(survivors(state, setup, unit.id));
  return new Map(setup.sides.flatMap(({ units }) => units.map((unit) => [unit.id, leftOf(unit)])));
}

/** A model is a figure, except in the games that have their own word. */
function nounOf({ id, nouns, game }: Playable, setup: Setup): string {
  return (
    game.story?.headcount?.noun(setup) ??
    (id === SCORED_ID || nouns.profile[0] === 'model' ? 'model' : 'figure')
  );
}

export function courseOf(rules: Playable, play: Play): Course {
  const { opening, game } = play;
  const { story } = rules.game;
  const steps = stepsTo(play, game.at);
  const last = (steps.at(-1) ?? opening).state;
  const hidden = hiddenIn(play);
  const cast = faceDown(setupAt(opening.setup, last), hidden);
  const sheet = cast.sheet && sheetIn(last, cast).map((column) => reckon(cast.sheet!.mission, column));
  const numberIn = (state: JsonObject): number =>
    story?.turns?.of(state) ?? (Number(state.round ?? state.turn) || 1);

  function standing(state: JsonObject, round: number): Standing {
    const setup = setupAt(opening.setup, state);
    const models = modelsIn(rules, state, setup);
    const counted =
      models.size > 0
        ? setup.sides.map(({ units }) => sum(units.map(({ id }) => models.get(id)!)))
        : undefined;
    return {
      state,
      scores:
        sheet?.map(({ rounds }) => sum(rounds.slice(0, round))) ?? rules.game.score?.(state, setup)?.sides,
      strength: story?.strength?.of(state) ?? counted,
    };
  }

  const turns: Turn[] = [];
  /** A turn that is corrected to an earlier one goes on as the turn that it was. */
  function reach(number: number, state: JsonObject, began?: string): Turn {
    if (number > (turns.at(-1)?.number ?? 0)) turns.push({ number, began, moves: [], state });
    return turns.at(-1)!;
  }

  let had = modelsIn(rules, opening.state, opening.setup);
  reach(Math.max(numberIn(opening.state), 1), opening.state, game.startedAt);
  steps.forEach(({ log, state, result, endedAt }, at) => {
    const setup = faceDown(setupAt(opening.setup, state), hidden);
    const [turn, has] = [turns.at(-1)!, modelsIn(rules, state, setup)];
    turn.moves.push({ log, before: (steps[at - 1] ?? opening).state, after: state, setup, had, has });
    [turn.state, had] = [state, has];
    if (!result) reach(numberIn(state), state, endedAt);
  });
  // The players may have filled in the sheet without ever ending a turn.
  const scored = Math.max(0, ...(sheet ?? []).map(({ rounds }) => rounds.findLastIndex(Boolean) + 1));
  while (turns.at(-1)!.number < scored) reach(turns.at(-1)!.number + 1, last);

  return {
    rules,
    play,
    cast,
    hidden,
    nouns: story?.turns?.nouns ?? ('round' in opening.state ? ['Round', 'Rounds'] : ['Turn', 'Turns']),
    noun: nounOf(rules, cast),
    sizeOf: (unit) => story?.headcount?.of(unit, cast) ?? sum(unit.members.map(({ count }) => count)),
    opening: standing(opening.state, 0),
    turns: turns.map((turn) => ({ ...turn, ...standing(turn.state, turn.number) })),
    ended: game.result ? (steps.find(({ result }) => result)?.endedAt ?? game.playedAt) : undefined,
    sheet,
    left: had,
  };
}
