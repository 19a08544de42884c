import { baseAt, gapBetween, type Base } from '#shared/table/bases';
import type { Point } from '#shared/table/point';
import { shifted, type Tool } from './gestures';

/** A tape measure. An end that is put on a figure measures from the edge of its base. */
export interface Ruler extends Tool {
  /** Null while it is put away. */
  readonly tape: { from: Base; to: Base; length: number } | null;
  /** Takes it out, with both ends here. */
  start(at: Point): void;
  pull(to: Point): void;
  nudge(by: Point): void;
  putAway(): void;
}

export function rulerAmong(bases: () => Base[]): Ruler {
  let ends = $state.raw<{ from: Point; to: Point } | null>(null);

  function endAt(place: Point): Base {
    const point = baseAt(place, 0);
    return bases().find((base) => gapBetween(base, point) <= 0) ?? point;
  }

  const tape = $derived.by(() => {
    if (!ends) return null;
    const [from, to] = [endAt(ends.from), endAt(ends.to)];
    return { from, to, length: Math.max(gapBetween(from, to), 0) };
  });
  const start = (at: Point): void => void (ends = { from: at, to: at });
  const pull = (to: Point): void => void (ends &&= { ...ends, to });

  return {
    get tape() {
      return tape;
    },
    start,
    pull,
    nudge: (by) => ends && pull(shifted(ends.to, by)),
    putAway: () => (ends = null),
    press: (at) => (start(at), { move: pull }),
  };
}
