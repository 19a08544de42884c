import { NEW_CLOCK, paused, started, type Instant } from '../base/clock';
import type { Game } from '../engine/records';

export type Clocks = NonNullable<Game['clocks']>;

/** The game's clock, and a chess clock that runs with it for whoever is its `holder`. They are outside undo. */
export function clocksOf({ clocks, sides }: Game, holder: number | null): Clocks {
  return clocks ?? { whole: NEW_CLOCK, sides: sides.map(() => NEW_CLOCK), holder };
}

export function setClocks(
  clocks: Clocks,
  { running = clocks.whole.since !== null, holder = clocks.holder },
  now: Instant,
): Clocks {
  return {
    whole: (running ? started : paused)(clocks.whole, now),
    sides: clocks.sides.map((clock, side) => (running && side === holder ? started : paused)(clock, now)),
    holder,
  };
}

/** Whose go it is, if it is any one side's. */
export interface Go {
  active: number | null;
  over: boolean;
}

/** The clocks follow the game, forwards or back: to whoever's go it now is, and to a stop at its end. */
export function clocksAfter(clocks: Clocks, before: Go, after: Go, now: Instant): Clocks {
  if (after.over) return setClocks(clocks, { running: false }, now);
  return before.active === after.active ? clocks : setClocks(clocks, { holder: after.active }, now);
}
