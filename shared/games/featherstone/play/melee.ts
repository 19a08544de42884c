import { attempt } from '../../../engine/attempt';
import { note, observe, roll, total, type Procedure } from '../../../engine/procedure';
import { opponentOf, SIDES, type Side } from '../../../rules/one-on-one';
import { exposed, figuresIn, sum } from '../squad';
import { idsOf, markCasualties, owe, type Battle, type Formation, type Present } from './battle';
import { removeCasualties } from './casualties';
import { beginners, disengage, fighters, foeOf, type Melee } from './contact';
import { capacityOf, handOf, loserOf, modernBlows, shockBlows, tollOf } from './melee-dice';
import { adding, asking, type Thrower } from './rolls';

/** More than any handful of dice deals. It bounds a result that is entered by hand. */
const MOST_BLOWS = 99;

export function frontOf(unit: Formation): Present[] {
  return exposed(fighters(unit));
}

export function survivorsOf(units: readonly Formation[]): number {
  return figuresIn(units.flatMap(fighters));
}

export function throwerIn(melee: Melee, side: Side): Thrower {
  return { side, about: { units: idsOf(melee[side]), targets: idsOf(melee[opponentOf(side)]) } };
}

/** A side's dice as the melee stands now, ready to be thrown any number of times. */
export function blowsOf(battle: Battle, melee: Melee, side: Side): () => Procedure<number> {
  const { period, options } = battle;
  const who = throwerIn(melee, side);
  const hand = handOf(battle, melee[side].flatMap(fighters));
  if (period.melee === 'modern') {
    const attackers = melee[side].filter((unit) => foeOf(battle, unit));
    const cover = attackers.length > 0 && attackers.every(({ now }) => now.ground === 'cover');
    return () => modernBlows(who, hand, cover, options);
  }
  const shock = beginners(battle, melee, side).some(({ now }) => now.ground === 'level');
  return () => shockBlows(who, hand, shock, options);
}

/** The owner shares out the blows, a unit at a time, so that no answer can leave any over. */
export function* shareOut(battle: Battle, units: readonly Formation[], dealt: number): Procedure<number[]> {
  const capacities = units.map((unit) => Math.min(capacityOf(battle, frontOf(unit)), dealt));
  const shares: number[] = [];
  let left = Math.min(dealt, sum(capacities, Number));
  for (const [index, { id, side }] of units.entries()) {
    const min = Math.max(left - sum(capacities.slice(index + 1), Number), 0);
    const max = Math.min(capacities[index]!, left);
    let share = max;
    if (min < max) {
      const fair = Math.round(
        (left * survivorsOf([units[index]!])) / Math.max(survivorsOf(units.slice(index)), 1),
      );
      const ask = { id: 'share', side, about: { count: left, units: idsOf(units.slice(index)) } };
      const initial = Math.min(Math.max(fair, min), max);
      ({ share } = yield* observe<{ share: number }>(ask, [
        { type: 'number', id: 'share', about: { unit: id }, initial, min, max },
      ]));
    }
    shares.push(share);
    left -= share;
  }
  return shares;
}

/** One side strikes. Its casualties are only marked, since losses are simultaneous. */
function* strike(battle: Battle, melee: Melee, side: Side): Procedure {
  const blows = blowsOf(battle, melee, side);
  const targets = melee[opponentOf(side)];
  const who = throwerIn(melee, side);
  const alone = targets.length === 1;
  const shares = alone ? [] : yield* shareOut(battle, targets, yield* attempt('blows', MOST_BLOWS, blows));
  for (const [index, target] of targets.entries()) {
    const front = frontOf(target);
    const dealer = adding(who, { target: target.id });
    const lost = yield* attempt('kills', figuresIn(front), function* () {
      return yield* tollOf(battle, dealer, front, alone ? yield* blows() : shares[index]!);
    });
    markCasualties(front, lost);
  }
}

function* fallBackRoll(battle: Battle, melee: Melee): Procedure {
  const survivors = melee.map(survivorsOf);
  const dice: number[] = [];
  for (const side of SIDES) {
    const about = { figures: survivors[side]!, ...(side === 1 && { against: dice[0]! * survivors[0]! }) };
    dice.push(yield* roll(asking('fall-back', throwerIn(melee, side), about), 1, total()));
  }
  const loser = loserOf(dice, survivors);
  const scores = SIDES.map((side) => dice[side]! * survivors[side]!).sort((a, b) => a - b);
  if (loser === null) {
    yield note('melee-tied', { scores });
    return;
  }
  const beaten = melee[loser].filter((unit) => fighters(unit).length > 0);
  for (const unit of melee[loser]) disengage(battle, unit);
  for (const unit of beaten) owe(unit, battle.options.fallBack);
  yield note('melee-lost', { units: idsOf(beaten), scores });
}

/** One round of one melee. */
export function* fight(battle: Battle, melee: Melee): Procedure {
  for (const side of SIDES) yield* strike(battle, melee, side);
  yield* removeCasualties(battle);
  const standing = SIDES.filter((side) => survivorsOf(melee[side]) > 0);
  if (standing.length === 0) yield note('nobody-wins');
  else if (standing.length === 1) yield note('melee-won', { side: standing[0]! });
  else if (battle.period.melee === 'modern') yield note('fights-on');
  else yield* fallBackRoll(battle, melee);
  for (const { now } of melee.flat()) now.fought = idsOf(melee.flat());
}
