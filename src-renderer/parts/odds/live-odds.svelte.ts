import { onDestroy } from 'svelte';
import type { Answer, Ask, Question } from '#shared/lab/questions';
import { keyShown } from '../../ui/key-shown';
import { oddsClient } from './client';

/** Long work that a component follows. */
export interface LiveJob<Value> {
  /** Null until the present question is answered: an earlier answer would put its figures under the wrong names. */
  readonly answer: Value | null;
  readonly status: 'idle' | 'solving' | 'solved' | 'cancelled' | 'failed';
  /** From 0 to 1, while solving. */
  readonly progress: number;
  /** Why it failed, in words for the player. */
  readonly problem: string | null;
  cancel(): void;
  retry(): void;
}

export interface LiveOdds<Q extends Question> extends LiveJob<Answer<Q>> {
  /** The latest answer, with what it answers. It stays while the next is worked out, so that nothing flickers. */
  readonly latest: { ask: Ask<Q>; answer: Answer<Q> } | null;
}

/**
 * Exact odds that follow a component's state, solved in a worker of its own. `asking` gives null when there
 * is nothing to ask. Call this while the component is being made.
 */
export function liveOdds<Q extends Question>(question: Q, asking: () => Ask<Q> | null): LiveOdds<Q> {
  const client = oddsClient();
  let latest = $state.raw<LiveOdds<Q>['latest']>(null);
  let status = $state<LiveOdds<Q>['status']>('idle');
  let progress = $state(0);
  let problem = $state<string | null>(null);
  let job = new AbortController();

  // As text, a question sheds its proxies, and an equal one starts no new job.
  const asked = $derived(JSON.stringify(asking()));
  const answer = $derived(latest && JSON.stringify(latest.ask) === asked ? latest.answer : null);

  function start(ask: Ask<Q> | null): void {
    job.abort();
    const { signal } = (job = new AbortController());
    [status, progress, problem] = [ask ? 'solving' : 'idle', 0, null];
    if (!ask) {
      latest = null;
      return;
    }
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) progress = fraction;
    };
    const solve = async (): Promise<Answer<Q>> => {
      await keyShown();
      signal.throwIfAborted();
      return client.ask(question, ask, { signal, onProgress });
    };
    solve().then(
      (answer) => ([latest, status] = [{ ask, answer }, 'solved']),
      (error: Error) => {
        if (!signal.aborted) [latest, status, problem] = [null, 'failed', error.message];
      },
    );
  }

  $effect(() => start(JSON.parse(asked)));
  onDestroy(() => {
    job.abort();
    client.close();
  });

  return {
    get answer() {
      return answer;
    },
    get latest() {
      return latest;
    },
    get status() {
      return status;
    },
    get progress() {
      return progress;
    },
    get problem() {
      return problem;
    },
    cancel() {
      job.abort();
      [latest, status] = [null, 'cancelled'];
    },
    retry: () => start(JSON.parse(asked)),
  };
}
