import { cell } from '../options';
import type { Weapon } from '../period';
import { isOnTable, piecesIn, type Squad } from '../squad';
import {
  army,
  enemiesOf,
  isAlive,
  present,
  unhurt,
  type Battle,
  type Formation,
  type Present,
} from './battle';
import { isEngaged } from './contact';
import type { Muster } from './state';

/** One use of a weapon. Small arms of a kind fire together; each piece of artillery fires alone. */
export interface Shot {
  weapon: Weapon;
  /** The figures or guns that fire. */
  count: number;
  /** For an off-table gun, what it is ranged in on. */
  aim?: Muster['aims'][number];
}

export function isArtillery({ fires }: Weapon): boolean {
  return fires === 'cannon' || fires === 'mortar' || fires === 'barrage';
}

function timesItFires({ options }: Battle, { now }: Formation, { troop }: Squad): number {
  if (now.move === 'stay' || now.move === 'free') return cell(options, troop, 'standingShots') || 1;
  if ('firingMove' in troop.numbers) return now.move === 'short' ? 1 : 0;
  return troop.movesOrFires ? 0 : 1;
}

/** Every shot that a unit's move leaves it this turn, in the order in which they are taken. */
function shotsOf(battle: Battle, unit: Formation): Shot[] {
  const engaged = isEngaged(battle, unit);
  const shots = new Map<string, Shot>();
  present(unit).forEach((squad, index) => {
    if (engaged && isOnTable(squad)) return;
    for (const weapon of squad.weapons) {
      for (let time = 0; time < timesItFires(battle, unit, squad); time++) {
        for (let piece = 0; piece < piecesIn(squad); piece++) {
          const key = isArtillery(weapon) ? `${index} ${piece}` : `${weapon.id} ${time}`;
          const count = (shots.get(key)?.count ?? 0) + 1;
          shots.set(key, { weapon, count, aim: squad.muster.aims[piece] });
        }
      }
    }
  });
  return [...shots.values()];
}

/** A unit's own observer, or else the first that its side has. */
export function observerFor(battle: Battle, unit: Formation): Formation | undefined {
  return [unit, ...army(battle, unit.side)].find(hasObserver);
}

export function hasObserver(unit: Formation): boolean {
  return present(unit).some(({ troop }) => troop.observes);
}

/** Those of a unit that a weapon can harm on the table. */
export function harmedBy({ fires }: Weapon, target: Formation): Present[] {
  const smallArms = fires === 'rifles' || fires === 'machineGuns';
  return unhurt(target).filter((squad) => isOnTable(squad) && !(smallArms && squad.troop.armoured));
}

export function offTableGuns(unit: Formation): Present[] {
  return unhurt(unit).filter((squad) => !isOnTable(squad));
}

/** The enemies on the table that a weapon may be aimed at. Nobody fires into a melee. */
export function targetsFor(battle: Battle, unit: Formation, weapon: Weapon): Formation[] {
  if ((weapon.fires === 'mortar' || weapon.fires === 'barrage') && !observerFor(battle, unit)) return [];
  return enemiesOf(battle, unit).filter(
    (enemy) => harmedBy(weapon, enemy).length > 0 && !isEngaged(battle, enemy),
  );
}

export function batteriesFor(battle: Battle, unit: Formation, { fires }: Weapon): Formation[] {
  return fires === 'barrage' ? enemiesOf(battle, unit).filter((enemy) => offTableGuns(enemy).length > 0) : [];
}

/** The next shot that has something to aim at, with its place among the unit's shots. */
export function nextShot(
  battle: Battle,
  unit: Formation,
): (Shot & { number: number; of: number }) | undefined {
  const shots = isAlive(unit) ? shotsOf(battle, unit) : [];
  const index = shots.findIndex(
    ({ weapon }, at) =>
      at >= unit.now.fired &&
      targetsFor(battle, unit, weapon).length + batteriesFor(battle, unit, weapon).length > 0,
  );
  return index < 0 ? undefined : { ...shots[index]!, number: index + 1, of: shots.length };
}

export function canFire(battle: Battle, unit: Formation): boolean {
  return nextShot(battle, unit) !== undefined;
}
