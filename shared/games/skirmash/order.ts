import { choose, note, roll, table, total, type Procedure } from '../../engine/procedure';
import { opponentOf, SIDES, type Side } from '../../rules/one-on-one';
import { agreeEnding, END_GAME, rollOff, SIDE_IDS, sideOf, type SideId } from '../../rules/two-sides';
import { activate } from './activation';
import type { SkirmashOptions } from './options';
import {
  fresh,
  isAlive,
  isFresh,
  lastSide,
  resultOf,
  type Figure,
  type SkirmashSetup,
  type SkirmashState,
} from './state';

export const SKIRMASH_PROMPTS = [
  'roll-off',
  'draw',
  'd20',
  'activate',
  'last',
  'again',
  'ending',
  'actions',
  'act',
  'move',
  'aim',
  'hit',
  'save',
  'contact',
  'melee',
  'stamina',
] as const;

/** One activation, or the dice that say whose it is. */
export function* step(state: SkirmashState, setup: SkirmashSetup): Procedure {
  const { options } = setup;
  if (!state.activation) yield* findFigure(state, options);
  if (state.activation) yield* playActivation(state, options);
  if (allFresh(state, options).length === 0 && !resultOf(state, setup)) yield* endRound(state);
}

function allFresh(state: SkirmashState, options: SkirmashOptions): Figure[] {
  return SIDES.flatMap((side) => fresh(state, side, options));
}

/** Under the `d20` order: the fresh figures that have yet to act, first to last. */
export function waiting(state: SkirmashState, options: SkirmashOptions): Figure[] {
  return state.queue.map((id) => state.figures[id]!).filter((figure) => isFresh(figure, options));
}

function* findFigure(state: SkirmashState, options: SkirmashOptions): Procedure {
  if (allFresh(state, options).length === 0) return;
  const last = lastSide(state, options);
  if (last !== null) return yield* pickFigure(state, last, true, options);
  if (state.again) return yield* offerAgain(state, state.figures[state.again]!, options);
  const side = state.active && sideOf(state.active);
  if (options.activation === 'd20') {
    const next = waiting(state, options).find((figure) => side === null || figure.side === side);
    if (next) return begin(state, next, false);
    if (side === null) return yield* rollOrder(state, options);
  }
  if (side !== null) return yield* pickFigure(state, side, false, options);
  state.active = SIDE_IDS[options.activation === 'draw' ? yield* drawSide(state, options) : yield* rollOff()];
}

function begin(state: SkirmashState, { id, side }: Figure, last: boolean): void {
  state.activation = {
    figure: id,
    last,
    actions: null,
    shot: false,
    fought: false,
    spent: false,
    target: null,
  };
  state.active = SIDE_IDS[side];
  state.again = null;
  state.queue = state.queue.filter((other) => other !== id);
}

/** It asks even when one figure is left: the pause shows that the go has changed hands. */
function* pickFigure(state: SkirmashState, side: Side, last: boolean, options: SkirmashOptions): Procedure {
  const figures = fresh(state, side, options);
  const { id, unit } = yield* choose({ id: last ? 'last' : 'activate', side }, [
    ...figures.map(({ id }) => ({ id, unit: id })),
    ...(last ? [{ id: 'decline' }] : []),
    END_GAME,
  ]);
  if (unit) begin(state, state.figures[unit]!, last);
  else if (id === END_GAME.id) yield* agreeEnding(state);
  else for (const figure of figures) figure.exhausted = true;
}

function* offerAgain(state: SkirmashState, figure: Figure, options: SkirmashOptions): Procedure {
  if (state.active !== SIDE_IDS[figure.side]) return void (state.again = null);
  if (isFresh(figure, options)) {
    const ask = { id: 'again', side: figure.side, about: { figure: figure.id } };
    const { unit } = yield* choose(ask, [{ id: 'again', unit: figure.id }, { id: 'hand-over' }]);
    if (unit) return begin(state, figure, false);
  }
  handOver(state, figure.side, options);
}

function handOver(state: SkirmashState, from: Side, options: SkirmashOptions): void {
  state.again = null;
  state.active = options.activation === 'alternate' ? SIDE_IDS[opponentOf(from)] : null;
}

function* playActivation(state: SkirmashState, options: SkirmashOptions): Procedure {
  const figure = state.figures[state.activation!.figure]!;
  // A correction may have given the go to the other side, or killed the figure.
  if (state.active === SIDE_IDS[figure.side]) {
    const passed = isAlive(figure, options) && (yield* activate(state, options));
    if (passed && options.berserker) state.again = figure.id;
    else handOver(state, figure.side, options);
  }
  state.activation = null;
}

/** The bag is a die with a face for each token. */
function* drawSide(state: SkirmashState, options: SkirmashOptions): Procedure<Side> {
  const tokens = allFresh(state, options).map(({ side }) => SIDE_IDS[side]);
  const bag = table((face) => tokens[face - 1]!, [], tokens.length);
  const about = { tokens: SIDES.map((side) => fresh(state, side, options).length) };
  const drawn = yield* roll({ id: 'draw', side: null, about }, 1, bag);
  return sideOf(SIDE_IDS.find((id) => drawn[id]) as SideId);
}

function* rollOrder(state: SkirmashState, options: SkirmashOptions): Procedure {
  state.queue = yield* ranked(allFresh(state, options), false);
  yield note('order', { figures: state.queue });
}

/** Highest first. Those who tie throw again, for their places among themselves. */
function* ranked(figures: Figure[], tied: boolean): Procedure<string[]> {
  if (figures.length === 1) return [figures[0]!.id];
  const scores: number[] = [];
  for (const { id, side, manoeuvre } of figures) {
    const about = { figure: id, manoeuvre, tied };
    scores.push(manoeuvre + (yield* roll({ id: 'd20', side, about }, 1, total(undefined, 20))));
  }
  const order: string[] = [];
  for (const score of new Set(scores.toSorted((a, b) => b - a))) {
    const level = figures.filter((_, index) => scores[index] === score);
    order.push(...(yield* ranked(level, true)));
  }
  return order;
}

function* endRound(state: SkirmashState): Procedure {
  yield note('round-ends', { round: state.round });
  Object.assign(state, { round: state.round + 1, active: null, again: null, queue: [] });
  for (const figure of Object.values(state.figures)) Object.assign(figure, { exhausted: false, checks: 0 });
}
