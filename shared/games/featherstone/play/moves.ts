import { costOfMoving, slowest } from '../allowance';
import type { Column } from '../numbers';
import type { Period } from '../period';
import { isOnTable } from '../squad';
import { present, type Battle, type Formation } from './battle';
import { fighters, isEngaged, isOld, meleeAround } from './contact';
import type { Move } from './state';

/** After a gallop a horse walks. */
export function isBlown({ now }: Formation): boolean {
  return now.lastMove === 'gallop' || now.lastMove === 'gallopCharge';
}

/** What a unit may do this turn, told apart only as far as the rules care. None if it cannot move. */
export function movesFor(battle: Battle, unit: Formation): Move[] {
  const { period, options } = battle;
  const squads = present(unit).filter(isOnTable);
  const pace = slowest(squads, options);
  const engaged = isEngaged(battle, unit);
  const pinned = engaged && !(period.melee === 'modern' && isOld(battle, meleeAround(battle, unit)));
  if (!pace || pinned) return [];
  if (unit.now.lastMove === 'obstacle') return ['crossing'];

  const troops = squads.map(({ troop }) => troop);
  const gallops = 'gallop' in pace.numbers && !isBlown(unit);
  const charges = fighters(unit).some(({ troop }) => troop.arm !== 'wagon');
  const standingMatters =
    engaged ||
    troops.some((troop) => costOfMoving(troop, options) !== null) ||
    (period.melee === 'chivalry' && pace.arm === 'horse');
  const open: [Move, boolean][] = [
    ['stay', standingMatters],
    ['free', !standingMatters],
    ['short', troops.some(({ numbers }) => 'firingMove' in numbers)],
    ['move', standingMatters],
    ['gallop', gallops],
    ['obstacle', troops.some(({ obstacles }) => obstacles === 'stop')],
    ['charge', charges],
    ['gallopCharge', gallops],
    ['overrun', troops.some(({ overruns }) => overruns)],
  ];
  return open.filter(([, may]) => may).map(([move]) => move);
}

/** Every move that some troops of the period can make. */
export function movesIn({ troops, melee }: Period): Move[] {
  const any = (column: Column): boolean => troops.some(({ numbers }) => column in numbers);
  return [
    'stay',
    'free',
    ...(any('firingMove') ? (['short'] as const) : []),
    'move',
    'charge',
    ...(any('gallop') ? (['gallop', 'gallopCharge'] as const) : []),
    ...(melee === 'modern' ? (['overrun', 'obstacle', 'crossing'] as const) : []),
  ];
}
