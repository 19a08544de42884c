import { expect, test } from 'vitest';
import { elapsed, MINUTE, NEW_CLOCK, started } from '#shared/base/clock';
import { bootName } from '../../../src-main/system/boot';

test('a clock is not moved by a restart of the app with the time set on by a week', async () => {
  const clock = started(NEW_CLOCK, { run: await bootName(), up: 90 * MINUTE, wall: 0 });
  expect(elapsed(clock, { run: await bootName(), up: 95 * MINUTE, wall: 10_085 * MINUTE })).toBe(5 * MINUTE);
});
