import { atLeast, choose, note, roll, table, total, type Procedure } from '../../engine/procedure';
import { opponentOf, type Side } from '../../rules/one-on-one';
import {
  AFTER_EFFECTS,
  DAMAGE_ROWS,
  damageOfSix,
  damageRow,
  diceEarned,
  hitNumber,
  POISON_BITES_ON,
  SEVEN_CONFIRMED_ON,
  type AfterEffect,
  type Blow,
  type DamageRow,
} from './attack';
import { has, type Combatant, type Duel } from './combatant';
import { initiativeOf } from './initiative';
import { backAway, moveOf, type Move } from './movement';
import type { DuelOptions } from './options';
import { isSolvable, startingChoices } from './solver/solve';
import { isStalemate } from './stalemate';
import { activeSide, resultOf, SIDE_IDS, type Condition, type DuelState } from './state';

export const DUEL_PROMPTS = [
  'coin',
  'who-starts',
  'poisoned',
  'hit',
  'damage',
  'seven',
  'vampiric',
  'knockback',
  'poison',
  'stun',
] as const;

export type DuelPrompt = (typeof DUEL_PROMPTS)[number];

/** A fight as the combatant whose turn it is sees it. */
interface Turn {
  side: Side;
  attacker: Combatant;
  target: Combatant;
  own: Condition;
  other: Condition;
  options: DuelOptions;
}

type Clash = Pick<Turn, 'side' | 'attacker' | 'target'>;

/** One step of the game: a turn, and before the first of them, who starts. */
export function* step(state: DuelState, duel: Duel): Procedure {
  if (state.active === null) yield* settleWhoStarts(state, duel);
  const side = activeSide(state)!;
  const opponent = opponentOf(side);

  if (isStalemate(duel, state.sides, side)) {
    state.stalemate = true;
    yield note('stalemate');
    return;
  }

  state.turns += 1;
  const { combatants, options } = duel;
  const [own, other] = [state.sides[side], state.sides[opponent]];
  yield* takeTurn({ side, attacker: combatants[side], target: combatants[opponent], own, other, options });

  const result = resultOf(state);
  if (result) yield note('knock-out', { winner: result.winner });
  else state.active = SIDE_IDS[opponent];
}

function* settleWhoStarts(state: DuelState, duel: Duel): Procedure {
  const initiative = initiativeOf(duel);
  let side: Side;
  if (initiative.by === 'coin') {
    side = (yield* roll({ id: 'coin', side: null }, 1, atLeast(4))) ? 0 : 1;
  } else if (initiative.by === 'choosing') {
    side = yield* chooseWhoStarts(state, duel, initiative.side);
  } else {
    side = initiative.side;
  }
  state.active = SIDE_IDS[side];
  yield note('starts', { side, by: initiative.by });
}

/** The better choice is offered first, which is the one that the app takes when it plays alone. */
function* chooseWhoStarts(state: DuelState, duel: Duel, side: Side): Procedure<Side> {
  const choices = isSolvable(duel)
    ? startingChoices(duel, state, side).map(({ id, win }) => ({ id, about: { win } }))
    : [{ id: 'first' }, { id: 'second' }];
  const { id } = yield* choose({ id: 'who-starts', side }, choices);
  return id === 'first' ? side : opponentOf(side);
}

function* takeTurn(turn: Turn): Procedure {
  const { side, attacker, own, other } = turn;

  if (own.poisoned) yield* sufferPoison(turn);
  if (own.health <= 0) return;

  if (own.stunned) {
    own.stunned = false;
    yield note('turn-missed', { side });
    return;
  }

  const { inRange, rushdown } = yield* move(turn);
  if (!inRange) return;

  const damageDice = yield* throwToHit(turn, attacker.attack + rushdown, rushdown);
  if (damageDice === 0) {
    yield note('missed', { side });
    return;
  }

  const { dealt, countered } = yield* throwToDamage(turn, damageDice);
  other.health = Math.max(other.health - dealt, 0);
  own.health = Math.max(own.health - countered, 0);
  yield note('dealt', { side, dealt, health: other.health });
  if (countered > 0) yield note('countered', { side, countered, health: own.health });

  if (dealt > 0 && own.health > 0 && other.health > 0) yield* afterEffects(turn, dealt);
}

function* sufferPoison({ side, own }: Turn): Procedure {
  const bites = yield* roll({ id: 'poisoned', side }, 1, atLeast(POISON_BITES_ON));
  // A correction made at the prompt may have cured it.
  if (!bites || !own.poisoned) return;
  own.health -= 1;
  yield note('poison-bites', { side, health: own.health });
}

function* move({ side, attacker, own, other, options }: Turn): Procedure<Move> {
  const from = own.square;
  const made = moveOf(attacker, from, other.square, options);
  own.square = made.own;
  other.square = made.other;
  const distance = Math.abs(made.own - made.other);
  yield note('moved', { side, kind: made.kind, from, to: made.own, distance, inRange: made.inRange });
  return made;
}

/** Gives the number of damage dice earned. */
export function throwToHit(
  { side, attacker, target }: Clash,
  dice: number,
  rushdown: number,
): Procedure<number> {
  const ask = { id: 'hit', side, about: { rushdown } };
  if (!has(attacker, 'explosive')) return roll(ask, dice, atLeast(hitNumber(attacker, target)));
  const earned = total((face) => diceEarned(attacker, target, face));
  return roll(ask, dice, earned);
}

export function* throwToDamage({ side, attacker, target }: Clash, dice: number): Procedure<Blow> {
  const rows = table((face) => damageRow(attacker, target, face), ['wound', 'brutal', 'seven', 'trade']);
  const thrown = yield* roll({ id: 'damage', side }, dice, rows);

  const blow = { dealt: 0, countered: 0 };
  for (const row in thrown) {
    blow.dealt += thrown[row]! * DAMAGE_ROWS[row as DamageRow].dealt;
    blow.countered += thrown[row]! * DAMAGE_ROWS[row as DamageRow].countered;
  }
  if (thrown.seven) {
    const ask = { id: 'seven', side, about: { ...blow } };
    blow.dealt += damageOfSix(attacker) * (yield* roll(ask, thrown.seven, atLeast(SEVEN_CONFIRMED_ON)));
  }
  return blow;
}

function* afterEffects({ side, attacker, own, other, options }: Turn, dealt: number): Procedure {
  const throwFor = (id: AfterEffect, dice: number): Procedure<number> =>
    roll({ id, side, about: { dealt } }, dice, atLeast(AFTER_EFFECTS[id]));

  if (has(attacker, 'vampiric')) {
    const sixes = yield* throwFor('vampiric', dealt);
    const regained = Math.min(sixes, attacker.health - own.health);
    own.health += regained;
    if (sixes > 0) yield note('regained', { side, regained, health: own.health });
  }
  if (has(attacker, 'knockback')) {
    const pushes = yield* throwFor('knockback', dealt);
    const from = other.square;
    other.square = backAway(from, own.square, pushes, options);
    if (pushes > 0) yield note('knocked-back', { side, from, to: other.square });
  }
  if (has(attacker, 'poison') && !other.poisoned && (yield* throwFor('poison', 1))) {
    other.poisoned = true;
    yield note('poisons', { side });
  }
  if (has(attacker, 'stun') && (yield* throwFor('stun', 1))) {
    other.stunned = true;
    yield note('stuns', { side });
  }
}
