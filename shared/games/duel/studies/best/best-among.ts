import type { DuelStats } from '../../combatant';
import type { DuelOptions } from '../../options';
import type { Build } from './build';
import { judgeOf, type Judge } from './judge';
import { bestOf, type Scored } from './leaders';

/** A search makes many calls about a few stables. Keeping their judges saves work, and changes no score. */
const judges = new Map<string, Judge>();
const MOST_KEPT = 8;

function judgeFor(stable: DuelStats[], options: DuelOptions): Judge {
  const key = JSON.stringify([stable, options]);
  const judge = judges.get(key) ?? judgeOf(stable, options);
  judges.delete(key);
  judges.set(key, judge);
  if (judges.size > MOST_KEPT) judges.delete(judges.keys().next().value!);
  return judge;
}

/** The best `count` of some new builds and some already scored, and how many fights were solved to find them. */
export function bestAmong(
  stable: DuelStats[],
  options: DuelOptions,
  builds: Build[],
  known: Scored[],
  count: number,
): { best: Scored[]; solved: number } {
  const judge = judgeFor(stable, options);
  let best = bestOf(known, count);
  for (const build of builds) {
    const scored = judge.score(build, best[count - 1]);
    if (scored) best = bestOf([...best, scored], count);
  }
  return { best, solved: judge.rest() };
}
