import { bookOf } from '../inventions';
import type { Options } from '../options';
import type { Period } from '../period';
import type { Odds } from './arguments';
import { CANNON, modernFire, volley } from './fire';
import { IMPETUS, melee, resistedMelee } from './melee';

function calculationsIn(period: Period): Odds[] {
  if (period.melee === 'modern') return [...modernFire(period), melee(period)];
  return [
    volley(period),
    melee(period),
    ...resistedMelee(period),
    ...(period.melee === 'chivalry' ? [IMPETUS] : []),
    ...(period.troops.some(({ arm }) => arm === 'gun') ? CANNON : []),
  ];
}

/** Which there are is the period's. The troops and weapons that each offers depend on the house rules. */
export function calculationsOf(period: Period): Odds[] {
  return calculationsIn(period).map((usual, place) => {
    const under = (options: Options): Odds => {
      const own = bookOf(period, options).period;
      return own === period ? usual : calculationsIn(own)[place]!;
    };
    return {
      ...usual,
      arguments: (options) => under(options).arguments(options),
      run: (values, options) => under(options).run(values, options),
      asAttacker: usual.asAttacker && ((figures, options) => under(options).asAttacker!(figures, options)),
      asTarget: usual.asTarget && ((figures, options) => under(options).asTarget!(figures, options)),
    };
  });
}
