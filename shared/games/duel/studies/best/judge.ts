import type { DuelStats } from '../../combatant';
import type { DuelOptions } from '../../options';
import { bitsOf, classOf, type Build } from './build';
import { byMerit, chanceToBeat, type Scored } from './leaders';
import { rivalOf, type Rival, type Tally } from './rival';

export interface Judge {
  /** A build's exact score, or null if it does not come before the bar. */
  score(build: Build, bar: Scored | undefined): Scored | null;
  /** Frees the solved fights, and says how many there were. */
  rest(): number;
}

/** A fight with one of the stable or its shadow, and what such fights have shown, for how much work. */
interface Trial {
  place: number;
  rival: Rival;
  /** The shadow, in a trial against the real thing. */
  shadow: Rival | null;
  /** Beyond those to the shadow. */
  losses: number;
  work: number;
}

/** The share of the work that goes on builds that face every trial, to show which are best faced first. */
const SURVEY_SHARE = 0.04;

/** Setting up a fight costs about as much as solving this many steps. */
const OVERHEAD = 60;

const SHADOW_HEALTH = 0.4;

const VAMPIRIC = bitsOf('vampiric');
const KNOCKBACK = bitsOf('knockback');

/**
 * A combatant with less Health and no Vampiric, which is much quicker to solve. Neither changes a move or a die, so
 * whatever dice beat the combatant beat its shadow too, and most builds lose even to shadows.
 */
export function shadowOf(stats: DuelStats): DuelStats {
  const health = Math.ceil(SHADOW_HEALTH * stats.health);
  return { ...stats, health, rules: stats.rules.filter((rule) => rule !== 'vampiric') };
}

export function judgeOf(stable: DuelStats[], options: DuelOptions): Judge {
  const tally: Tally = { values: new Float64Array(0), work: 0, solved: 0 };
  const rivals = stable.map((stats) => rivalOf(stats, options, tally));
  const shadows = stable.map((stats) => rivalOf(shadowOf(stats), options, tally));
  // Who is hard, and who is slow to solve, depends on the kind of build.
  const kinds: { credit: number; trials: Trial[] }[] = [];
  /** The losses that the present build is known to have, against each of the stable. */
  const lost = new Float64Array(stable.length);

  function newTrials(): Trial[] {
    return shadows.flatMap((shadow, place) => [
      { place, rival: shadow, shadow: null, losses: 0, work: 0 },
      { place, rival: rivals[place]!, shadow, losses: 0, work: 0 },
    ]);
  }

  function survey(build: Build, trials: Trial[]): void {
    for (const trial of trials) {
      const before = tally.work;
      trial.rival.forget();
      trial.losses -= trial.rival.atMost(build);
      trial.work += OVERHEAD + tally.work - before;
    }
    for (const trial of trials) trial.losses += trial.shadow?.atMost(build) ?? 1;
    trials.sort((a, b) => b.losses / b.work - a.losses / a.work);
  }

  /** Faces first the trials that show the most losses for the least work, and stops once there are too many. */
  function mayReach(build: Build, win: number): boolean {
    const sort = 4 * classOf(build) + (build & VAMPIRIC ? 2 : 0) + (build & KNOCKBACK ? 1 : 0);
    const kind = (kinds[sort] ??= { credit: 0, trials: newTrials() });
    const before = tally.work;
    if (kind.credit >= 0) survey(build, kind.trials);
    kind.credit -= tally.work - before;

    lost.fill(0);
    let spare = (1 - win) * stable.length;
    for (let n = 0; n < kind.trials.length && spare >= 0; n++) {
      const { place, rival } = kind.trials[n]!;
      const loss = Math.max(1 - rival.atMost(build), lost[place]!);
      spare -= loss - lost[place]!;
      lost[place] = loss;
    }
    kind.credit += SURVEY_SHARE * (tally.work - before);
    return spare >= 0;
  }

  return {
    score(build, bar) {
      if (bar && !mayReach(build, chanceToBeat(bar, build))) return null;
      const wins = rivals.reduce((sum, rival) => sum + rival.exactly(build), 0);
      const scored = { build, win: Math.min(wins / rivals.length, 1) };
      return !bar || byMerit(scored, bar) < 0 ? scored : null;
    },
    rest() {
      const { solved } = tally;
      tally.solved = 0;
      for (const rival of [...rivals, ...shadows]) rival.forget();
      return solved;
    },
  };
}
