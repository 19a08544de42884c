import { choose, note, roll, table as diceTable, total, type Procedure } from '../../../engine/procedure';
import { opponentOf, SIDES } from '../../../rules/one-on-one';
import { agreeEnding, isJudged, rollOff, SIDE_IDS } from '../../../rules/two-sides';
import type { Definition, Part } from '../definition';
import { divisionByZero, evaluate } from '../formula/evaluate';
import { isMoraleTest } from '../mechanics';
import { modelIn, modelReader } from '../model';
import { scoreName } from '../reference';
import { activate } from './activation';
import { chooseOrKeepBooks } from './bookkeeping';
import { drawCard } from './deck';
import { orderNow, phaseAt, sidesToAct, sideToAct, slotsIn, waiting } from './schedule';
import { addToCounter, ready, unitIn, type Table } from './state';
import { resultOf } from './victory';

/** The prompts that a game under this definition can reach. */
export function promptsOf({ turn, counters, shape }: Definition, attacks: Definition['attacks']): string[] {
  const made = attacks.filter(({ id }) =>
    turn.phases.some((phase) => phase.units && phase.attacks.includes(id)),
  );
  const shared = turn.phases.length === 0 || turn.phases.some(({ who, units }) => who === 'both' && units);
  const ordered = (order: string): boolean => turn.agreed || (shared && turn.order === order);
  return [
    turn.lead === 'choose' ? 'lead' : 'roll-off',
    ...['phase', 'whom', 'condition', 'ending'],
    ...(ordered('bag') || ordered('cards') ? ['draw'] : []),
    ...(ordered('initiative') ? ['initiative'] : []),
    ...(counters.length > 0 ? ['counters'] : []),
    ...(made.length > 0 ? ['act', 'roll'] : []),
    ...(made.some(({ questions }) => shape === 'units' || questions.length > 0) ||
    (made.length > 0 && attacks.some((test) => isMoraleTest(test) && test.questions.length > 0))
      ? ['aim']
      : []),
  ];
}

/** One activation, one entry in the books, or the dice that say whose go it is. */
export function* step(table: Table): Procedure {
  const { state } = table;
  if (state.stage === 'counting') return yield* count(table);
  if (state.lead === null) return yield* findLead(table);
  if (!state.activation && sidesToAct(table).length > 0) yield* findUnit(table);
  if (state.activation) yield* playActivation(table);
  if (sidesToAct(table).length === 0 && !resultOf(table)) yield* endPhase(table);
}

function* findLead({ state, turn }: Table): Procedure {
  if (turn.lead !== 'choose') return void (state.lead = SIDE_IDS[yield* rollOff()]);
  const { id } = yield* choose(
    { id: 'lead', side: null },
    SIDE_IDS.map((id) => ({ id })),
  );
  state.lead = id === 'first' ? 'first' : 'second';
}

function* findUnit(table: Table): Procedure {
  const { state, turn } = table;
  const side = sideToAct(table);
  const { units } = phaseAt(turn, state.slot);
  if (units && side === null && orderNow(table) === 'cards') return yield* drawCard(table);
  if (units && side === null)
    return yield* orderNow(table) === 'bag' ? drawSide(table) : rollInitiative(table);
  const next = waiting(table).find((unit) => unit.side === side);
  const offered = !units || side === null ? [] : next ? [next] : ready(state, side);
  const ask = { id: 'phase', side, about: { slot: state.slot, units: offered.length > 0 } };
  const picked = yield* chooseOrKeepBooks(table, ask, [
    ...offered.map(({ id }) => ({ id, unit: id })),
    { id: 'finish' },
  ]);
  if (picked?.unit) state.activation = { unit: picked.unit, used: [], holding: null, target: null };
  else if (picked) for (const each of side === null ? SIDES : [side]) state.passed[each] = true;
}

function* playActivation(table: Table): Procedure {
  const { state, definition } = table;
  const unit = state.units[state.activation!.unit]!;
  const spent = definition.markers.filter(({ id, clears }) => clears === 'activation' && unit.markers[id]);
  yield* activate(table);
  for (const { id } of spent) unit.markers[id] = false;
  unit.acted = true;
  state.activation = null;
  for (const side of SIDES) if (ready(state, side).length === 0) state.passed[side] = true;
  const order = orderNow(table);
  if (order === 'cards') state.queue = null;
  state.active =
    order === 'sides' ? SIDE_IDS[unit.side] : order === 'alternate' ? SIDE_IDS[opponentOf(unit.side)] : null;
}

/** The bag is a die with a face for each token. */
function* drawSide({ state }: Table): Procedure {
  const tokens = SIDES.map((side) => ready(state, side).length);
  const bag = diceTable((face) => SIDE_IDS[face <= tokens[0]! ? 0 : 1], [], tokens[0]! + tokens[1]!);
  const drawn = yield* roll({ id: 'draw', side: null, about: { tokens } }, 1, bag);
  state.active = drawn.first ? 'first' : 'second';
}

function* rollInitiative(table: Table): Procedure {
  const { definition, turn, setup, state } = table;
  const scores: { id: string; score: number }[] = [];
  for (const { id, side } of sidesToAct(table).flatMap((each) => ready(state, each))) {
    const unit = unitIn(setup, id);
    const readers = unit.members.map((_, member) =>
      modelReader(definition, modelIn(definition, unit, member)),
    );
    const fault = readers.map((read) => divisionByZero(turn.initiativeBonus, read)).find(Boolean);
    if (fault) yield note('by-zero', { text: `Initiative of ${unit.name}: the formula ${fault}` });
    const bonus = Math.floor(Math.max(...readers.map((read) => evaluate(turn.initiativeBonus, read))));
    const face = yield* roll(
      { id: 'initiative', side, about: { unit: id, bonus } },
      1,
      total(undefined, turn.initiativeDie),
    );
    scores.push({ id, score: face + bonus });
  }
  state.queue = scores.sort((a, b) => b.score - a.score).map(({ id }) => id);
  yield note('order', { units: state.queue });
}

function clear({ definition, state }: Table, when: Part<'counter'>['clears']): void {
  for (const { id, clears } of definition.markers)
    if (clears === when) for (const unit of Object.values(state.units)) unit.markers[id] = false;
  for (const { id, clears, initial } of definition.counters)
    if (clears === when) for (const side of SIDES) state.counters[side][id] = initial;
}

function* endPhase(table: Table): Procedure {
  const { state, turn } = table;
  Object.assign(state, { active: null, passed: [false, false], queue: null });
  for (const unit of Object.values(state.units)) unit.acted = false;
  const roundEnds = state.slot + 1 >= slotsIn(turn);
  if (roundEnds) yield note('round-ends', { round: state.round });
  // Nothing clears at the very end, where a counter may be the score.
  if (roundEnds && state.rounds > 0 && state.round >= state.rounds) {
    const counted = scoreName(table.definition) === null || table.definition.victory.by === 'counter';
    state.stage = counted && !isJudged(table.setup) ? 'counting' : 'over';
    return;
  }
  clear(table, 'phase');
  if ((state.slot + 1) % turn.phases.length === 0) clear(table, 'turn');
  if (roundEnds) beginRound(table);
  else state.slot += 1;
}

function beginRound(table: Table): void {
  const { state, turn, definition } = table;
  clear(table, 'round');
  Object.assign(state, { round: state.round + 1, slot: 0 });
  for (const { id, gain } of definition.counters)
    for (const side of SIDES) addToCounter(state, side, id, gain);
  if (turn.lead === 'roll-each-round') state.lead = null;
  if (turn.lead === 'swap') state.lead = state.lead === 'first' ? 'second' : 'first';
}

/** After the last round, while a score that the players keep can still be put right. */
function* count(table: Table): Procedure {
  const { state, definition } = table;
  const picked = yield* chooseOrKeepBooks(table, { id: 'phase', side: null, about: { over: true } }, [
    { id: 'result' },
    { id: 'another' },
  ]);
  if (picked?.id === 'another') {
    Object.assign(state, { stage: 'playing', rounds: state.round + 1 });
    clear(table, 'phase');
    clear(table, 'turn');
    beginRound(table);
  } else if (picked && scoreName(definition) === null) yield* agreeEnding(state);
  else if (picked) state.stage = 'over';
}
