import { Failure } from '#shared/base/failure';
import type { Store } from '../store/store';

export const beingMoved = (): Failure =>
  new Failure('disk', 'The library is being moved. Try again when that is done.');

/** A store that takes no writes while the app is leaving it, since they would stay behind. */
export function refusingWhile(leaving: () => boolean, store: Store): Store {
  const guard =
    <Args extends unknown[], Result>(write: (...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> =>
      leaving() ? Promise.reject(beingMoved()) : write(...args);
  return {
    ...store,
    apply: guard(store.apply),
    keep: guard(store.keep),
    // A restore is long, and a move may begin while it is under way.
    restore: guard((coming, safeguard) =>
      store.restore(coming, () => safeguard().then(guard(async (revision: number) => revision))),
    ),
  };
}
