import type { OnProgress, Odds } from '../../../rules/pairings';
import { CLASS_IDS, CLASSES } from '../classes';
import type { DuelStats } from '../combatant';
import { statLimits, type DuelOptions } from '../options';
import { assessCombatant } from '../profile';
import type { Duellist } from '../solver/pairings';
import { isSpecialRule, SPECIAL_RULE_IDS, SPECIAL_RULES } from '../special-rules';
import { NUMBER_STAT_IDS, NUMBER_STATS, pointOf, solveVariants, type NumberStat } from './variants';

/** One thing taken, one given up, or one for the other, that leaves a legal build. */
export interface Rebuild {
  /** "Attack 4 → 5", "Skilled", "Fighter". */
  takes: string | null;
  givesUp: string | null;
  stats: DuelStats;
}

export interface Changes {
  /** As the combatant stands. */
  present: Odds;
  /** The likeliest winner first. */
  changes: (Rebuild & { odds: Odds })[];
}

interface Edit {
  /** The stat or rule that it touches. */
  of: string;
  words: string;
  make(stats: DuelStats): DuelStats;
}

export function isLegal(stats: DuelStats, options: DuelOptions): boolean {
  return assessCombatant(stats, options).warnings.every(({ level }) => level !== 'illegal');
}

/** A stat moved by one point, by two, and so on to its limit. */
function stepsOf(stats: DuelStats, stat: NumberStat, way: 1 | -1, options: DuelOptions): Edit[] {
  const [min, max] = stat === 'health' ? [1, options.startingHealth] : statLimits(options);
  const values = Array.from({ length: max - min + 1 }, (_, n) => min + n).filter((value) => {
    // Health that earns no point is not worth giving up.
    const earns = stat !== 'health' || (max - value) % pointOf(stat, options) === 0;
    return earns && Math.sign(value - stats[stat]) === way;
  });
  return (way > 0 ? values : values.reverse()).map((value) => ({
    of: stat,
    words: `${NUMBER_STATS[stat]} ${stats[stat]} → ${value}`,
    make: (build) => ({ ...build, [stat]: value }),
  }));
}

function ruleEdit(rule: string, taken: boolean): Edit {
  return {
    of: rule,
    words: isSpecialRule(rule) ? SPECIAL_RULES[rule].name : rule,
    make: (build) => ({
      ...build,
      rules: taken ? [...build.rules, rule] : build.rules.filter((id) => id !== rule),
    }),
  };
}

/** Every single change. A swap gives up no more of a stat than it must. */
export function rebuildsOf(stats: DuelStats, options: DuelOptions): Rebuild[] {
  const allowed = (rebuild: Rebuild): boolean => isLegal(rebuild.stats, options);
  const rebuilt = (gain: Edit | null, loss: Edit | null): Rebuild => ({
    takes: gain?.words ?? null,
    givesUp: loss?.words ?? null,
    stats: [gain, loss].reduce((build, edit) => edit?.make(build) ?? build, stats),
  });

  const gains = [
    // A stat can rise by as much as a rule would cost.
    ...NUMBER_STAT_IDS.flatMap((stat) =>
      stepsOf(stats, stat, 1, options).slice(0, Math.max(options.ruleCost, 1)),
    ),
    ...SPECIAL_RULE_IDS.filter((rule) => !stats.rules.includes(rule)).map((rule) => ruleEdit(rule, true)),
  ];
  const losses = [
    ...NUMBER_STAT_IDS.map((stat) => stepsOf(stats, stat, -1, options)),
    ...[...new Set(stats.rules)].map((rule) => [ruleEdit(rule, false)]),
  ];
  const paidFor = (gain: Edit | null): Rebuild[] =>
    losses.flatMap(
      (steps) =>
        steps
          .filter(({ of }) => of !== gain?.of)
          .map((loss) => rebuilt(gain, loss))
          .find(allowed) ?? [],
    );

  const classes = CLASS_IDS.filter((id) => id !== stats.class).map((id): Rebuild => ({
    takes: `${CLASSES[id].name} class`,
    givesUp: null,
    stats: { ...stats, class: id },
  }));
  return [
    ...classes.filter(allowed),
    ...paidFor(null),
    ...gains.flatMap((gain) => (allowed(rebuilt(gain, null)) ? rebuilt(gain, null) : paidFor(gain))),
  ];
}

/** Every single change to the combatant at a place, with its odds against the rest of the stable. */
export function changesTo(
  place: number,
  stable: Duellist[],
  options: DuelOptions,
  onProgress?: OnProgress,
): Changes {
  const rebuilds = rebuildsOf(stable[place]!.stats, options);
  const variants = [stable[place]!, ...rebuilds].map(({ stats }) => ({ place, stats }));
  const [present, ...odds] = solveVariants(variants, stable, options, onProgress);
  const changes = rebuilds.map((rebuild, index) => ({ ...rebuild, odds: odds[index]! }));
  return { present: present!, changes: changes.sort((a, b) => b.odds.win - a.odds.win) };
}
