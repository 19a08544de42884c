import { InputError } from '../../../../base/input-error';
import type { Pool } from '../../../../base/pool';
import type { DuelStats } from '../../combatant';
import type { DuelOptions } from '../../options';
import { checkSolvable, type Duellist } from '../../solver/pairings';
import type { Build } from './build';
import { mostPromising, partnersIn, startsOf } from './guesses';
import { bestOf, type Scored } from './leaders';
import { spaceOf, type Family, type Pins } from './space';

export interface Question {
  stable: Duellist[];
  options: DuelOptions;
  pins: Pins;
  /** How many builds to list. */
  top: number;
}

/** How a search stands. It is plain JSON, and the same question can be taken up again from it. */
export interface Findings {
  /** The best so far, best first. Their chances are exact. */
  leaders: Scored[];
  /** Whether it is proved that no other build belongs among the leaders. */
  complete: boolean;
  /** How many builds there are, and how many are leaders or proved not to be. */
  builds: number;
  settled: number;
  /** How many fights have been solved. */
  solved: number;
  swept: Family[];
  climbs: number;
}

export interface SearchOptions {
  from?: Findings | undefined;
  /** Aborting ends the search, which then gives what it has. */
  signal?: AbortSignal;
  onProgress?(findings: Findings): void;
}

export const DEFAULT_TOP = 10;

/** Climbs come first. Then they take turns with the proof, with half as much work, until there have been enough. */
const FIRST_CLIMBS = 4;
const MOST_CLIMBS = 24;

const NO_BUILDS =
  'No build with an even Health spends its budget exactly under these house rules and pins. Change the budget, or take a pin off.';

/**
 * Finds the builds with the best mean chance of a win against a stable. Climbs from scattered builds find good ones
 * early. The proof then sweeps every family, those most like the good ones first.
 */
export async function searchBest(
  { stable, options, pins, top }: Question,
  pool: Pool,
  { from, signal, onProgress }: SearchOptions = {},
): Promise<Findings> {
  const space = spaceOf(options, pins);
  if (stable.length === 0) throw new InputError('There is nobody to beat. Add a combatant to the stable.');
  if (space.size === 0) throw new InputError(NO_BUILDS);
  stable.forEach(checkSolvable);
  const rivals = stable.map(({ stats }) => stats);

  let findings = from ?? {
    leaders: [],
    complete: false,
    builds: space.size,
    settled: 0,
    solved: 0,
    swept: [],
    climbs: 0,
  };
  const unswept = new Set(space.families.keys());
  for (const family of findings.swept) unswept.delete(family);
  const climbed = new Set<Build>();
  const peaks: Scored[] = [];
  const work = { climbing: 0, sweeping: 0 };

  const update = (news: Partial<Findings>): void => void (findings = { ...findings, ...news });

  function enter(scored: Scored[]): void {
    update({ leaders: bestOf([...findings.leaders, ...scored], top) });
    onProgress?.(findings);
  }

  /** Goes from the best of some builds to its best neighbour, and so on, until it comes to one that is `known`. */
  async function ascend(against: DuelStats[], starts: Build[], known: Set<Build>): Promise<Scored> {
    for (let builds = starts, here: Scored[] = []; ;) {
      const { best, solved } = await pool.run('bestAmong', [against, options, builds, here, 1], signal);
      update({ solved: findings.solved + solved });
      work.climbing += solved;
      if (against === rivals) enter(best);
      here = best;
      const { build } = best[0]!;
      if (known.has(build) || unswept.size === 0) return best[0]!;
      known.add(build);
      builds = space.neighboursOf(build).sort((a, b) => a - b);
    }
  }

  async function climb(): Promise<void> {
    const { climbs } = findings;
    update({ climbs: climbs + 1 });
    const starts = startsOf(space, climbs);
    // However slow the fights are, there is soon something to show.
    if (climbs === 0) await ascend(rivals, starts.slice(0, 1), new Set(starts));
    const { build } = await ascend(partnersIn(rivals, climbs), starts, new Set());
    peaks.push(await ascend(rivals, [build], climbed));
  }

  async function sweep(): Promise<void> {
    const family = mostPromising(unswept, [...findings.leaders.slice(0, DEFAULT_TOP), ...peaks]);
    unswept.delete(family);
    const members = space.membersOf(family);
    const { best, solved } = await pool.run(
      'bestAmong',
      [rivals, options, members, findings.leaders, top],
      signal,
    );
    work.sweeping += solved;
    const settled = findings.settled + members.length;
    update({
      swept: [...findings.swept, family],
      settled,
      complete: settled === space.size,
      solved: findings.solved + solved,
    });
    enter(best);
  }

  async function keepBusy(): Promise<void> {
    while (unswept.size > 0) {
      const { climbs } = findings;
      await (climbs < FIRST_CLIMBS || (climbs < MOST_CLIMBS && 2 * work.climbing < work.sweeping)
        ? climb()
        : sweep());
    }
  }

  try {
    // One more than there are workers, so that none waits for its next call.
    await Promise.all(Array.from({ length: pool.size + 1 }, keepBusy));
  } catch (error) {
    unswept.clear();
    if (!signal?.aborted) throw error;
  }
  return findings;
}
