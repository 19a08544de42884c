import { choose, note, observe, type Procedure } from '../../engine/procedure';
import type { Question } from '../../engine/prompts';
import { opponentOf, SIDES, type Side } from '../../rules/one-on-one';
import { agreeEnding, END_GAME, rollOff, SIDE_IDS } from '../../rules/two-sides';
import { activate } from './activation';
import { commandOf, sumOver } from './model';
import {
  firstFinished,
  idlePlayers,
  isAlive,
  sideToAct,
  survivorsOf,
  unitsOf,
  unused,
  whyFinished,
  type Game,
} from './state';

export const PARA_BELLUM_PROMPTS = [
  'roll-off',
  'points',
  'activate',
  'command',
  'spend',
  'discipline',
  'act',
  'target',
  'aim',
  'reach',
  'strike-back',
  'shoot',
  'strike',
  'damage',
  'save',
  'casualty',
  'turn-ends',
  'ending',
] as const;

export const MOST_POINTS = 999;

/** One activation, or the start or the end of a turn. */
export function* step(game: Game): Procedure {
  const { state } = game;
  const side = sideToAct(game);
  if (state.active === null) state.active = SIDE_IDS[yield* rollOff()];
  else if (!state.begun) yield* workOutPoints(game);
  else if (side === null) return yield* endTurn(game);
  else yield* takeGo(game, side);

  const finished = firstFinished(game);
  if (finished !== null && finished !== state.finishedFirst)
    yield note('finished', { side: finished, why: whyFinished(game, finished) });
  state.finishedFirst = finished;
}

function* workOutPoints(game: Game): Procedure {
  const { state, options } = game;
  const questions = SIDES.map((side): Question => {
    const models = unitsOf(state, side).flatMap((unit) => survivorsOf(game, unit));
    const generated = sumOver(models, (stats) => commandOf(stats, options));
    const about = { side, hq: sumOver(models, ({ hq }) => Number(hq === true)) };
    const initial = Math.min(generated, MOST_POINTS);
    return { type: 'number', id: SIDE_IDS[side], initial, min: 0, max: MOST_POINTS, about };
  });
  const facts = yield* observe({ id: 'points', side: null, about: { turn: state.turn } }, questions);
  for (const side of SIDES) {
    const points = Number(facts[SIDE_IDS[side]]);
    state.players[side] = { points, hadOrders: points >= options.orderCost, declared: false };
  }
  state.begun = true;
}

/** For the words, which then suggest an end to the game. */
function wipedOut({ state }: Game): Side | null {
  return SIDES.find((side) => !unitsOf(state, side).some(isAlive)) ?? null;
}

function* takeGo(game: Game, side: Side): Procedure {
  const { state } = game;
  if (!state.activation) yield* pickUnit(game, side);
  if (!state.activation) return;
  const unit = state.units[state.activation.unit]!;
  // A correction may have given the go to the other side, or destroyed the unit.
  if (unit.side === side) {
    if (isAlive(unit)) yield* activate(game, unit);
    state.active = SIDE_IDS[opponentOf(side)];
  }
  unit.activated = state.activation.actions !== null;
  state.activation = null;
}

function* pickUnit(game: Game, side: Side): Procedure {
  const { state } = game;
  const about = { alone: firstFinished(game) !== null, wipedOut: wipedOut(game) };
  const units = unused(state, side).map(({ id }) => ({ id, unit: id }));
  const { id, unit } = yield* choose({ id: 'activate', side, about }, [...units, { id: 'finish' }, END_GAME]);
  if (id === END_GAME.id) return yield* agreeEnding(state);
  state.finishedFirst = firstFinished(game);
  state.active = SIDE_IDS[side];
  if (unit) state.activation = { unit, actions: null, shot: false, fought: false, target: null };
  else state.players[side].declared = true;
}

function* endTurn(game: Game): Procedure {
  const { state } = game;
  const first = firstFinished(game)!;
  const ask = { id: 'turn-ends', side: null, about: { turn: state.turn, first, wipedOut: wipedOut(game) } };
  if ((yield* choose(ask, [{ id: 'next-turn' }, END_GAME])).id === END_GAME.id)
    return yield* agreeEnding(state);
  state.turn += 1;
  Object.assign(state, {
    begun: false,
    active: SIDE_IDS[first],
    finishedFirst: null,
    players: idlePlayers(),
  });
  for (const unit of Object.values(state.units)) unit.activated = false;
}
