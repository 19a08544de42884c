import { note, type Procedure } from '../../../engine/procedure';
import { opponentOf, SIDES } from '../../../rules/one-on-one';
import { fullMove } from '../allowance';
import { figuresIn, sum } from '../squad';
import { army, isAlive, owe, present, strengthOf, type Battle, type Formation } from './battle';
import { bySide, disengage, isEngaged, type Melee } from './contact';
import { successes } from './rolls';

export type Shaken = 'leader' | 'losses' | 'mauled';

const LEADERS = ['officer', 'commander', 'king'];

function lostThisTurn(units: readonly Formation[]): number {
  return sum(
    units.flatMap(({ now }) => now.members),
    ({ began, figures }) => Math.max(began - figures, 0),
  );
}

function meleeFought({ units }: Battle, { now }: Formation): Melee | undefined {
  return now.fought.length > 0 ? bySide(units.filter(({ id }) => now.fought.includes(id))) : undefined;
}

/** Why a unit must test this turn. It is worked out from the state, so a correction can call for a test too. */
function causesFor(battle: Battle, unit: Formation): Shaken[] {
  const { moraleLoss, moraleStrength } = battle.options;
  const { squads, now, side } = unit;
  const lost = lostThisTurn([unit]);
  const melee = meleeFought(battle, unit);
  const causes: Record<Shaken, boolean> = {
    leader: now.members.some(
      ({ figures, began }, index) => figures < began && LEADERS.includes(squads[index]!.role),
    ),
    losses: lost > 0 && 100 * lost >= moraleLoss * sum(now.members, ({ began }) => began),
    mauled:
      melee !== undefined &&
      !isEngaged(battle, unit) &&
      100 * strengthOf([unit]) < moraleStrength * figuresIn(squads) &&
      lostThisTurn(melee[side]) > lostThisTurn(melee[opponentOf(side)]),
  };
  return (Object.keys(causes) as Shaken[]).filter((cause) => causes[cause]);
}

export function nextToTest(battle: Battle): Formation | undefined {
  if (battle.period.melee !== 'chivalry') return undefined;
  return battle.units.find((unit) => isAlive(unit) && !unit.now.tested && causesFor(battle, unit).length > 0);
}

export function* testMorale(battle: Battle, unit: Formation): Procedure {
  const { options, setup } = battle;
  const { id, side } = unit;
  const forces = meleeFought(battle, unit) ?? SIDES.map((each) => army(battle, each));
  const [own, enemy] = [strengthOf(forces[side]!), strengthOf(forces[opponentOf(side)]!)];
  const english = setup.sides[side]!.traits.english === true;
  const bonus = english && enemy <= options.englishOdds * own ? options.englishBonus : 0;
  const about = { unit: id, causes: causesFor(battle, unit), english, bonus, scores: [own, enemy] };
  if (yield* successes('morale', { side, about }, 1, options.moraleOn - bonus)) {
    yield note('holds', { unit: id });
  } else {
    const distance = fullMove(present(unit), options);
    owe(unit, distance);
    disengage(battle, unit);
    yield note('breaks', { unit: id, distance });
  }
  unit.now.tested = true;
}
