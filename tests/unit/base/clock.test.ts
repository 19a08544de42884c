import { expect, test } from 'vitest';
import { clockFace, elapsed, MINUTE, NEW_CLOCK, paused, started } from '#shared/base/clock';

const at = (run, up, wall) => ({ run, up: up * MINUTE, wall: (100_000 + wall) * MINUTE });
const running = started(NEW_CLOCK, at('a', 90, 0));

test.each([
  ['as time passes', at('a', 95, 5)],
  ['when the time is set back', at('a', 95, -55)],
  ['when the time is set on by a week', at('a', 95, 10_085)],
  ['after a restart of the app and a change of the time', at('b', 95, 65)],
  ['after a restart of the computer', at('b', 2, 5)],
  ['before main has answered', at('', 0, 5)],
])('a clock counts five minutes %s', (_, now) => {
  expect(elapsed(running, now)).toBe(5 * MINUTE);
});

test('a paused clock stands still, and goes on from there', () => {
  const stopped = paused(running, at('a', 92, 2));
  expect(elapsed(stopped, at('a', 99, 9))).toBe(2 * MINUTE);
  expect(elapsed(started(stopped, at('a', 99, 9)), at('a', 100, 10))).toBe(3 * MINUTE);
});

test.each([
  [65_900, 0, '1:05'],
  [500, 60 * MINUTE, '1:00:00'],
  [72_000, MINUTE, '−0:12'],
])('%d ms of %d reads %s', (spent, limit, face) => {
  expect(clockFace(spent, limit)).toBe(face);
});
