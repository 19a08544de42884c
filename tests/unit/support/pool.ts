import { carryOut } from '#shared/app/tasks';
import { poolOf } from '#shared/base/pool';

/** A pool that needs no build: its workers take turns on this thread, and clone what they are sent. */
export function localPool(size = 2) {
  return poolOf(size, (onReply) => {
    let turn;
    return {
      send(order) {
        const sent = structuredClone(order);
        turn = setImmediate(() => onReply(structuredClone(carryOut(sent))));
      },
      end: () => clearImmediate(turn),
    };
  });
}

/**
 * What the command line gets in unit tests, by an alias in `vitest.config.ts`.
 * @public
 * @alias
 */
export const threadPool = localPool;
