import type { Period } from '../period';
import type { Odds } from './arguments';
import { CANNON, modernFire, volley } from './fire';
import { IMPETUS, melee, resistedMelee } from './melee';

export function calculationsOf(period: Period): Odds[] {
  if (period.melee === 'modern') return [...modernFire(period), melee(period)];
  return [
    volley(period),
    melee(period),
    ...resistedMelee(period),
    ...(period.melee === 'chivalry' ? [IMPETUS] : []),
    ...(period.troops.some(({ arm }) => arm === 'gun') ? CANNON : []),
  ];
}
