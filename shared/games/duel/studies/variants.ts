import { meanOdds, type OnProgress, type Odds } from '../../../rules/pairings';
import type { DuelStats } from '../combatant';
import type { DuelOptions } from '../options';
import { oddsAgainst, type Duellist } from '../solver/pairings';

/** The combatant at a place in a stable, built another way. */
export interface Variant {
  place: number;
  stats: DuelStats;
}

/** The stats that are numbers, in the order in which they are shown. */
export const NUMBER_STATS = {
  speed: 'Speed',
  attack: 'Attack',
  defence: 'Defence',
  health: 'Health',
} as const;
export type NumberStat = keyof typeof NUMBER_STATS;
export const NUMBER_STAT_IDS = Object.keys(NUMBER_STATS) as NumberStat[];

/** How much of a stat one build point buys. */
export function pointOf(stat: NumberStat, { healthPerPoint }: DuelOptions): number {
  return stat === 'health' ? healthPerPoint : 1;
}

/** The odds of each against an opponent picked at random from the rest of the stable. Equals are solved once. */
export function solveVariants(
  variants: Variant[],
  stable: Duellist[],
  options: DuelOptions,
  onProgress?: OnProgress,
): Odds[] {
  const keyOf = ({ place, stats }: Variant): string =>
    JSON.stringify([place, NUMBER_STAT_IDS.map((id) => stats[id]), stats.class, stats.rules.toSorted()]);
  const distinct = new Map(variants.map((variant) => [keyOf(variant), variant]));
  const solved = new Map<string, Odds>();
  for (const [key, { place, stats }] of distinct) {
    onProgress?.(solved.size, distinct.size);
    const combatant = { name: stable[place]!.name, stats };
    solved.set(key, meanOdds(oddsAgainst(combatant, stable.toSpliced(place, 1), options))!);
  }
  return variants.map((variant) => solved.get(keyOf(variant))!);
}
