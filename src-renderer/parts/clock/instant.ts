import type { Instant } from '#shared/base/clock';
import { call } from '../../library/call';

/** What main last said, and when by this window's own timer. */
let heard: { instant: Instant; at: number } | null = null;

/** Every window measures from main's uptime, so that they all agree. */
export async function askTheTime(): Promise<void> {
  // With main out of reach, the last answer goes on serving.
  const instant = await call('app/instant', {}).catch(() => null);
  if (instant) heard = { instant, at: performance.now() };
}

/** The moment to start or pause a clock at. */
export function instantNow(): Instant {
  const wall = Date.now();
  if (!heard) return { run: '', up: 0, wall };
  return { run: heard.instant.run, up: Math.round(heard.instant.up + performance.now() - heard.at), wall };
}

void askTheTime();
