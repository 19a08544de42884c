import { distribution } from '../../engine/odds';
import type { Procedure } from '../../engine/procedure';
import type { SkirmashOptions } from './options';
import { coverBonus, melee, rollActions, shoot, staminaCheck, staminaNeeded, type Cover } from './rolls';
import type { Figure } from './state';

// The exact odds of each roll, from the procedure that is played. `odds[n]` is the chance of exactly `n`.

export type Odds = readonly number[];

/** Bots ask for the same few odds millions of times. Each key packs all that its roll depends on. */
function remembered(): (key: number, begin: () => Procedure<number>) => Odds {
  const known = new Map<number, Odds>();
  return (key, begin) => known.get(key) ?? known.set(key, distribution(begin)).get(key)!;
}

const [actions, shots, melees, checks] = [remembered(), remembered(), remembered(), remembered()];

export function actionOdds(figure: Figure): Odds {
  return actions(figure.manoeuvre, () => rollActions(figure));
}

/** Of wounds. */
export function shotOdds(
  shooter: Figure,
  target: Figure,
  dice: number,
  cover: Cover,
  options: SkirmashOptions,
): Odds {
  const key = (dice * 64 + shooter.combat + coverBonus(cover, options)) * 64 + target.manoeuvre;
  return shots(key, () => shoot(shooter, target, { dice, cover }, options));
}

/** Of wounds. */
export function meleeOdds(attacker: Figure, target: Figure): Odds {
  return melees(attacker.combat * 64 + target.combat, () => melee(attacker, target));
}

/** The chance of passing a Stamina check. */
export function chanceToStayFresh(figure: Figure, options: SkirmashOptions): number {
  return checks(staminaNeeded(figure, options).needs, () => staminaCheck(figure, options))[1] ?? 0;
}

export function chanceOfAtLeast(odds: Odds, count: number): number {
  return odds.reduce((sum, chance, value) => (value >= count ? sum + chance : sum), 0);
}
