import { untrack } from 'svelte';
import type { TextList } from '#shared/armies/text-lists/list';
import { isLikely, matchIn, type Matched } from '#shared/armies/text-lists/matching/adopt';
import { sourceFor, type Source } from '#shared/armies/text-lists/matching/faction';
import type { Answers } from '#shared/armies/text-lists/matching/match';
import { messageOf } from '#shared/base/failure';
import { useLibrary } from '../../../library/library';

export interface Matching {
  /** Null for no data. */
  source: Source | null;
  readonly answers: Answers;
  /** The last one that was finished, which is out of date while `busy`. */
  readonly matched: Matched | undefined;
  readonly busy: boolean;
  readonly problem: string;
}

/** Matches a list with the library's game data, and again whenever the list, the faction or an answer changes. */
export function useMatching(text: () => TextList | undefined, guesses = true): Matching {
  const library = useLibrary();
  let picked = $state.raw<Source | null>();
  let answers = $state<Answers>({});
  let matched = $state.raw<Matched>();
  let busy = $state(false);
  let problem = $state('');
  const list = $derived(text());
  const source = $derived(
    picked !== undefined ? picked : (guesses && list && sourceFor(list, library)) || null,
  );

  async function work(given: TextList, from: Source, said: Answers, signal: AbortSignal): Promise<void> {
    const pause = (): Promise<void> =>
      new Promise((go) => setTimeout(go)).then(() => signal.throwIfAborted());
    try {
      const made = await matchIn(library, given, from, said, pause);
      if (signal.aborted) return;
      if (picked === undefined && !matched && !isLikely(made)) picked = null;
      else matched = made;
    } catch (error) {
      if (signal.aborted) return;
      [matched, problem] = [undefined, messageOf(error)];
    }
    busy = false;
  }

  $effect(() => {
    const [given, from, said, stop] = [list, source, { ...answers }, new AbortController()];
    [busy, problem] = [!!given && !!from, ''];
    if (given && from) untrack(() => void work(given, from, said, stop.signal));
    return () => stop.abort();
  });

  return {
    get source() {
      return source;
    },
    set source(chosen) {
      [picked, answers, matched] = [chosen, {}, undefined];
    },
    get answers() {
      return answers;
    },
    get matched() {
      return matched;
    },
    get busy() {
      return busy;
    },
    get problem() {
      return problem;
    },
  };
}
