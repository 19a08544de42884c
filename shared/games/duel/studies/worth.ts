import { averageOf } from '../../../lab/distribution';
import type { OnProgress } from '../../../rules/pairings';
import { CLASS_IDS, CLASSES, type ClassId } from '../classes';
import type { DuelStats } from '../combatant';
import { statLimits, type DuelOptions } from '../options';
import type { Duellist } from '../solver/pairings';
import { SPECIAL_RULE_IDS, SPECIAL_RULES, type SpecialRule } from '../special-rules';
import { NUMBER_STAT_IDS, NUMBER_STATS, pointOf, solveVariants, type NumberStat } from './variants';

/** What having something adds to the chance of beating an opponent picked at random from the stable. */
export interface Worth {
  kind: 'rule' | 'stat' | 'class';
  id: string;
  name: string;
  /** In build points. */
  price: number;
  /** For each combatant of the stable. */
  gains: number[];
  mean: number;
  /** The mean, in build points that are spent on stats. Null where such a point gains nothing. */
  points: number | null;
}

export interface Worths {
  /** What a build point gains: the mean over the four stats. */
  point: number;
  /** The greatest mean first. */
  worths: Worth[];
}

/** Something that a build can have. `trial` gives a build with it, and then those that it is measured against. */
type Feature = Pick<Worth, 'kind' | 'id' | 'name' | 'price'> & { trial(stats: DuelStats): DuelStats[] };

/** The work grows with the square of the stable, so of a larger one only this many are studied. */
export const MOST_STUDIED = 64;

/** All of a small stable, or some from evenly spaced places in a large one. */
export function studiedOf<T>(stable: readonly T[]): T[] {
  const count = Math.min(stable.length, MOST_STUDIED);
  return Array.from({ length: count }, (_, n) => stable[Math.floor((n * stable.length) / count)]!);
}

function ruleFeature(id: SpecialRule, { ruleCost }: DuelOptions): Feature {
  function trial(stats: DuelStats): DuelStats[] {
    const others = stats.rules.filter((rule) => rule !== id);
    return [[...others, id], others].map((rules) => ({ ...stats, rules }));
  }
  return { kind: 'rule', id, name: SPECIAL_RULES[id].name, price: ruleCost, trial };
}

/** The next point, or the last one bought where there is no room for another. */
function statFeature(id: NumberStat, options: DuelOptions): Feature {
  const step = pointOf(id, options);
  const [least, most] = id === 'health' ? [1, options.startingHealth] : [0, statLimits(options)[1]];
  function trial(stats: DuelStats): DuelStats[] {
    const lower = stats[id] + step > most && stats[id] - step >= least ? stats[id] - step : stats[id];
    return [lower + step, lower].map((value) => ({ ...stats, [id]: value }));
  }
  return { kind: 'stat', id, name: `${NUMBER_STATS[id]} +${step}`, price: 1, trial };
}

/** Nobody is without a class, so each is measured against the mean of all three. */
function classFeature(id: ClassId): Feature {
  const trial = (stats: DuelStats): DuelStats[] =>
    [id, ...CLASS_IDS].map((each) => ({ ...stats, class: each }));
  return { kind: 'class', id, name: CLASSES[id].name, price: 0, trial };
}

export function worthsIn(stable: Duellist[], options: DuelOptions, onProgress?: OnProgress): Worths {
  const features = [
    ...SPECIAL_RULE_IDS.map((id) => ruleFeature(id, options)),
    ...NUMBER_STAT_IDS.map((id) => statFeature(id, options)),
    ...CLASS_IDS.map(classFeature),
  ];
  const trials = features.map(({ trial }) =>
    stable.map(({ stats }, place) => trial(stats).map((tried) => ({ place, stats: tried }))),
  );
  const variants = trials.flat(2);
  const odds = solveVariants(variants, stable, options, onProgress);
  const wins = new Map(variants.map((variant, index) => [variant, odds[index]!.win]));

  const measured = features.map(({ kind, id, name, price }, index) => {
    const gains = trials[index]!.map((trial) => {
      const [having, ...others] = trial.map((variant) => wins.get(variant)!);
      return having! - averageOf(others);
    });
    return { kind, id, name, price, gains, mean: averageOf(gains) };
  });
  const point = averageOf(measured.filter(({ kind }) => kind === 'stat').map(({ mean }) => mean));
  const worths = measured.map((each) => ({ ...each, points: point > 1e-6 ? each.mean / point : null }));
  return { point, worths: worths.sort((a, b) => b.mean - a.mean) };
}
