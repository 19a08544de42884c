import { attempt } from '../../../engine/attempt';
import { note, observe, type Procedure } from '../../../engine/procedure';
import { fullMove } from '../allowance';
import { figuresIn } from '../squad';
import { markCasualties, owe, present, type Battle, type Formation } from './battle';
import { removeCasualties } from './casualties';
import { disengage, foeOf, isCharging, isOld, meleeAround } from './contact';
import { frontOf } from './melee';
import { adding, answering, asking, successes, type Thrower } from './rolls';
import { NONE } from './state';

// The mounted charge of the Hundred Years War, which comes before its melee.

function armOf(unit: Formation): string | undefined {
  return frontOf(unit)[0]?.troop.arm;
}

export function chargesMounted({ period }: Battle, unit: Formation): boolean {
  return period.melee === 'chivalry' && isCharging(unit) && !unit.now.closed && armOf(unit) === 'horse';
}

export function nextCharge(battle: Battle): Formation | undefined {
  return battle.units.find((unit) => chargesMounted(battle, unit) && foeOf(battle, unit));
}

export function charging(unit: Formation, target: Formation): Thrower {
  return { side: unit.side, about: { unit: unit.id, target: target.id } };
}

/** Whether the infantry stand, and whether the horses then go in. It changes no state. */
export function* approach(
  battle: Battle,
  unit: Formation,
  target: Formation,
): Procedure<'run' | 'refuse' | 'home'> {
  if (armOf(target) !== 'foot') return 'home';
  const { standOn, standUphill, refuseUpTo, refuseUphillUpTo } = battle.options;
  const uphill = unit.now.ground === 'uphill';
  const who = adding(charging(unit, target), { uphill });
  const steady = target.traits.spears === true || isOld(battle, meleeAround(battle, target));
  if (steady) yield note(target.traits.spears === true ? 'spears-stand' : 'fighting-stand', who.about);
  else if (!(yield* successes('stand', answering(who), 1, standOn - (uphill ? standUphill : 0))))
    return 'run';
  return (yield* successes('refuse', who, 1, (uphill ? refuseUphillUpTo : refuseUpTo) + 1))
    ? 'home'
    : 'refuse';
}

/** Impetus tells on those who are on foot, or mounted and stationary. */
export function feelsImpetus({ options, state }: Battle, unit: Formation, target: Formation): boolean {
  // A unit that is charged before its side's move is judged by its last one.
  const early = options.turnOrder === 'alternate' && state.first === String(unit.side);
  return (
    armOf(target) === 'foot' ||
    (armOf(target) === 'horse' && target.now[early ? 'lastMove' : 'move'] === 'stay')
  );
}

export function ridersIn(unit: Formation): number {
  return figuresIn(present(unit).filter(({ troop }) => troop.arm === 'horse'));
}

/** Gives the defenders removed. It changes no state. */
export function* impetusDice(
  battle: Pick<Battle, 'options'>,
  who: Thrower,
  struck: number,
): Procedure<number> {
  return struck - (yield* successes('impetus', answering(who), struck, battle.options.impetusSave));
}

function* impetus(battle: Battle, unit: Formation, target: Formation): Procedure {
  const who = charging(unit, target);
  const max = ridersIn(unit);
  let riders = 1;
  if (battle.options.impetus === 'figure' && max > 1) {
    ({ riders } = yield* observe<{ riders: number }>(asking('riders', who), [
      { type: 'number', id: 'riders', initial: max, min: 1, max },
    ]));
  }
  const front = frontOf(target);
  const struck = Math.min(riders, figuresIn(front));
  markCasualties(front, yield* attempt('kills', struck, () => impetusDice(battle, who, struck)));
  yield* removeCasualties(battle);
}

export function* chargeHome(battle: Battle, unit: Formation): Procedure {
  const target = foeOf(battle, unit)!;
  const outcome = yield* approach(battle, unit, target);
  if (outcome === 'run') {
    const distance = fullMove(present(target), battle.options);
    owe(target, distance);
    disengage(battle, target);
    yield note('runs', { unit: target.id, distance });
  } else if (outcome === 'refuse') {
    unit.now.foe = NONE;
    yield note('refuses', { unit: unit.id });
  } else if (feelsImpetus(battle, unit, target)) {
    yield* impetus(battle, unit, target);
  }
  unit.now.closed = true;
}
