import { searchBest, type Findings, type Question } from '#shared/games/duel/studies/best/search';
import { openOddsCache } from '../../../../parts/odds/cache';
import { workerPool } from '../../../../parts/pool/worker-pool';

export interface LiveSearch {
  /** Null until a build has been scored. */
  readonly findings: Findings | null;
  readonly running: boolean;
  /** Why it failed, in words for the player. */
  readonly problem: string | null;
  cancel(): void;
  resume(): void;
}

const SHOW_EVERY_MS = 200;
const KEEP_EVERY_MS = 3000;

const cache = openOddsCache('sandtable-searches', 50);

/**
 * A search that follows a component's state. It is kept as it goes, so the same question goes on from where it was
 * left. Call this while the component is being made.
 */
export function liveSearch(asking: () => Question): LiveSearch {
  let findings = $state.raw<Findings | null>(null);
  let running = $state(true);
  let problem = $state<string | null>(null);
  let job = new AbortController();

  // As text, a question sheds its proxies, and an equal one starts no new search.
  const asked = $derived(JSON.stringify(asking()));

  async function search(question: Question, from: Findings | null): Promise<void> {
    const { signal } = (job = new AbortController());
    [findings, running, problem] = [from, true, null];
    // The build puts a hash of the code in this file's name. A combatant's name changes no odds.
    const key = [import.meta.url, { ...question, stable: question.stable.map(({ stats }) => stats) }];
    const pool = workerPool();
    let latest = from ?? (await cache.kept<Findings>(key));
    const show = (): void => {
      if (latest?.leaders.length && job.signal === signal) findings = latest;
    };
    const keep = (): void => void (latest && cache.keep(key, latest));
    const timers = [setInterval(show, SHOW_EVERY_MS), setInterval(keep, KEEP_EVERY_MS)];
    show();
    try {
      latest = await searchBest(question, pool, {
        from: latest,
        signal,
        onProgress: (now) => (latest = now),
      });
    } catch (error) {
      if (job.signal === signal) problem = (error as Error).message;
    }
    timers.forEach(clearInterval);
    pool.close();
    show();
    keep();
    if (job.signal === signal) running = false;
  }

  $effect(() => {
    void search(JSON.parse(asked), null);
    return () => job.abort();
  });

  return {
    get findings() {
      return findings;
    },
    get running() {
      return running;
    },
    get problem() {
      return problem;
    },
    cancel: () => job.abort(),
    resume: () => void search(JSON.parse(asked), findings),
  };
}
