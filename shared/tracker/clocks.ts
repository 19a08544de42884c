import { NEW_CLOCK, paused, started, type Clock, type Instant } from '../base/clock';
import type { Game } from '../engine/records';
import type { Setup } from '../engine/setup';

export type Clocks = NonNullable<Game['clocks']>;

/** The game's clock, and a chess clock that runs with it for whoever is its `holder`. They are outside undo. */
export function clocksOf({ clocks, sides }: Game, holder: number | null): Clocks {
  return clocks ?? { whole: NEW_CLOCK, sides: sides.map(() => NEW_CLOCK), holder };
}

export interface ClockChange {
  running?: boolean;
  holder?: number | null;
  /** Corrects the milliseconds on a side's clock, or on the game's. */
  spent?: { side: number | null; time: number };
}

export function setClocks(
  clocks: Clocks,
  { running = clocks.whole.since !== null, holder = clocks.holder, spent }: ClockChange,
  now: Instant,
): Clocks {
  function set(clock: Clock, side: number | null): Clock {
    const corrected = spent && spent.side === side ? { ...NEW_CLOCK, counted: spent.time } : clock;
    return (running && (side === null || side === holder) ? started : paused)(corrected, now);
  }
  return { whole: set(clocks.whole, null), sides: clocks.sides.map(set), holder };
}

export function withClocksRunning(game: Game, { sheet }: Setup, now: Instant): Game {
  const clocks = clocksOf(game, sheet?.mission.sharedTurn ? null : 0);
  return { ...game, clocks: setClocks(clocks, { running: true }, now) };
}

/** The clocks follow the game, forwards or back: `to` whoever's go it now is, and to a stop once it is `over`. */
export function clocksAfter(
  clocks: Clocks,
  { from, to, over }: { from: number | null; to: number | null; over: boolean },
  now: Instant,
): Clocks {
  if (over) return setClocks(clocks, { running: false }, now);
  return from === to ? clocks : setClocks(clocks, { holder: to }, now);
}
