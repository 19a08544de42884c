import type { Duellist, OnProgress } from '#shared/rules/duel/solver/pairings';

/** A function for each of some questions, from what is asked to its answer. */
export type Answering<Questions extends Record<keyof Questions, { ask: unknown; answer: unknown }>> = {
  [Q in keyof Questions]: (
    ask: Questions[Q]['ask'],
    onProgress: (fraction: number) => void,
  ) => Promise<Questions[Q]['answer']>;
};

/** Names are left out of cache keys: a new name changes no odds. */
export function statsOf(duellists: Duellist[]): unknown {
  return duellists.map(({ stats }) => stats);
}

/** Each report is a message to the page, so there is at most one for each hundredth of the work. */
export function inSteps(onProgress: (fraction: number) => void): OnProgress {
  let reported = 0;
  return (done, total) => {
    if (done / total >= reported + 0.01) onProgress((reported = done / total));
  };
}
