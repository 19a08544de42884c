import { expect, test } from 'vitest';
import { elapsed, MINUTE, NEW_CLOCK } from '#shared/base/clock';
import { setClocks } from '#shared/tracker/clocks';

const at = (minutes) => ({ run: 'a', up: minutes * MINUTE, wall: minutes * MINUTE });

test('a clock that was left running is corrected, and runs on from there', () => {
  const fresh = { whole: NEW_CLOCK, sides: [NEW_CLOCK, NEW_CLOCK], holder: 0 };
  const running = setClocks(fresh, { running: true }, at(0));
  const { whole, sides } = setClocks(running, { spent: { side: 0, time: 20 * MINUTE } }, at(600));
  expect([whole, ...sides].map((clock) => elapsed(clock, at(601)) / MINUTE)).toEqual([601, 21, 0]);
});
