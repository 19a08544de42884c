import { atLeast, choose, note, observe, roll, type Procedure } from '../../../engine/procedure';
import type { Question } from '../../../engine/prompts';
import { opponentOf, SIDES, type Side } from '../../../rules/one-on-one';
import { slowest } from '../allowance';
import { army, isAlive, present, type Battle, type Formation } from './battle';
import { disengage, isCharging, isEngaged } from './contact';
import { declareCharge, overrun } from './declarations';
import { isBlown, movesFor } from './moves';
import { rollOff } from './rolls';
import { enter, NONE, type Orders } from './state';

export const RIGHT_FLANK_ON = 4;

/** The side whose moves are to be entered next, if any. */
export function nextToMove({ state, options }: Battle): Side | undefined {
  const first = options.turnOrder === 'alternate' && state.first === '1' ? 1 : 0;
  return ([first, opponentOf(first)] as const).find((side) => !state.moved[side]);
}

/** The next unit that must say whom it charges or overruns. Sides that move at once do so when both have moved. */
export function nextToDeclare(battle: Battle): Formation | undefined {
  if (battle.options.turnOrder !== 'alternate' && nextToMove(battle) !== undefined) return undefined;
  return battle.units.find((unit) => unit.now.declared && isAlive(unit));
}

/** One step of the movement phase. */
export function* movement(battle: Battle): Procedure {
  const { state, options } = battle;
  const side = nextToMove(battle);
  const declared = nextToDeclare(battle);
  if (options.turnOrder === 'alternate' && state.first === NONE) {
    const winner = yield* rollOff('first-move');
    state.first = `${winner}`;
    yield note('moves-first', { side: winner });
  } else if (options.turnOrder === 'flanks' && state.flank === NONE) {
    state.flank = (yield* roll({ id: 'flank', side: null }, 1, atLeast(RIGHT_FLANK_ON))) ? 'right' : 'left';
    yield note('flank', { flank: state.flank });
  } else if (declared) {
    yield* declared.now.move === 'overrun' ? overrun(battle, declared) : declareCharge(battle, declared);
    declared.now.declared = false;
  } else if (side !== undefined) {
    yield* options.turnOrder === 'orders' ? writeOrders(battle, side) : moveSide(battle, side);
    state.moved[side] = true;
  } else if (state.orders.some((orders) => orders !== null)) {
    yield* reveal(battle);
  } else {
    enter(state, 'fire');
  }
}

/** A row for each unit that can move. */
function rowsFor(battle: Battle, side: Side): Question[] {
  return army(battle, side).flatMap((unit): Question[] => {
    const moves = movesFor(battle, unit);
    const troop = slowest(present(unit), battle.options);
    if (!troop || moves.length === 0) return [];
    const { id, now } = unit;
    const initial = moves.includes(now.move) ? now.move : moves[0]!;
    const about = { troop: troop.id, blown: isBlown(unit), engaged: isEngaged(battle, unit) };
    return [{ type: 'pick', id, unit: id, about, initial, options: moves.map((move) => ({ id: move })) }];
  });
}

function* moveSide(battle: Battle, side: Side): Procedure {
  const rows = rowsFor(battle, side);
  if (rows.length === 0) return;
  const about = { flank: battle.state.flank };
  carryOut(battle, yield* observe<Orders['moves']>({ id: 'move', side, about }, rows));
}

function* writeOrders(battle: Battle, side: Side): Procedure {
  const rows = rowsFor(battle, side);
  if (rows.length === 0) return;
  const written: Question = { type: 'text', id: 'text', initial: '' };
  const { text, ...moves } = yield* observe({ id: 'orders', side, secret: true }, [written, ...rows]);
  battle.state.orders[side] = { text: String(text).trim(), moves: moves as Orders['moves'] };
}

function* reveal(battle: Battle): Procedure {
  yield* choose({ id: 'reveal', side: null }, [{ id: 'reveal' }]);
  for (const side of SIDES) {
    const orders = battle.state.orders[side];
    if (!orders) continue;
    yield note('orders', { side, ...orders });
    carryOut(battle, orders.moves);
  }
  battle.state.orders = [null, null];
}

function carryOut(battle: Battle, moves: Orders['moves']): void {
  for (const unit of battle.units.filter(({ id }) => id in moves)) {
    unit.now.move = moves[unit.id]!;
    unit.now.declared = isCharging(unit) || unit.now.move === 'overrun';
    if (unit.now.move !== 'stay' && unit.now.move !== 'crossing') disengage(battle, unit);
  }
}
