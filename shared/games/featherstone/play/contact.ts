import { SIDES, type Side } from '../../../rules/one-on-one';
import { isOnTable, type Squad } from '../squad';
import { isAlive, present, unitIn, type Battle, type Formation, type Present } from './battle';
import { NONE } from './state';

/** The units of one melee, by side. */
export type Melee = [Formation[], Formation[]];

/** Vehicles neither fight melees nor suffer from them. */
function takesPart(squad: Squad): boolean {
  return isOnTable(squad) && squad.troop.arm !== 'vehicle';
}

export function fighters(unit: Formation): Present[] {
  return present(unit).filter(takesPart);
}

export function canBeEngaged({ squads, now }: Formation): boolean {
  return squads.some((squad, index) => takesPart(squad) && now.members[index]!.figures > 0);
}

/** The unit that this one went into contact with, while both are there to fight. */
export function foeOf(battle: Battle, unit: Formation): Formation | undefined {
  if (unit.now.foe === NONE) return undefined;
  const foe = unitIn(battle, unit.now.foe);
  return foe && canBeEngaged(foe) && canBeEngaged(unit) ? foe : undefined;
}

export function inContactWith(battle: Battle, unit: Formation): Formation[] {
  const foe = foeOf(battle, unit);
  return battle.units.filter((other) => other === foe || (other.now.foe === unit.id && foeOf(battle, other)));
}

export function isEngaged(battle: Battle, unit: Formation): boolean {
  return inContactWith(battle, unit).length > 0;
}

export function meleeAround(battle: Battle, unit: Formation): Melee {
  const joined = new Set([unit]);
  for (const each of joined) for (const other of inContactWith(battle, each)) joined.add(other);
  return bySide(battle.units.filter((each) => joined.has(each)));
}

export function bySide(units: readonly Formation[]): Melee {
  return SIDES.map((side) => units.filter((unit) => unit.side === side)) as Melee;
}

/** The next melee that has not had its round this turn. */
export function nextMelee(battle: Battle): Melee | undefined {
  const unit = battle.units.find(
    (each) => isAlive(each) && each.now.fought.length === 0 && isEngaged(battle, each),
  );
  return unit && meleeAround(battle, unit);
}

export function disengage({ units }: Battle, unit: Formation): void {
  for (const other of units) if (other === unit || other.now.foe === unit.id) other.now.foe = NONE;
}

export function isCharging({ now }: Formation): boolean {
  return now.move === 'charge' || now.move === 'gallopCharge';
}

/** Whether any of it was joined in an earlier turn. */
export function isOld(battle: Battle, melee: Melee): boolean {
  return melee.flat().some((unit) => foeOf(battle, unit) && !isCharging(unit));
}

/** The units by which a side began the melee. Sides that move at once can both have begun it. */
export function beginners(battle: Battle, melee: Melee, side: Side): Formation[] {
  if (isOld(battle, melee)) return [];
  const chargers = melee.flat().filter((unit) => foeOf(battle, unit));
  const forestalled =
    battle.options.turnOrder === 'alternate' &&
    chargers.some((unit) => unit.side !== side && String(unit.side) === battle.state.first);
  return forestalled ? [] : chargers.filter((unit) => unit.side === side);
}
