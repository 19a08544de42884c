import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launched } from './launched';

/** Leaves the window in some state, and gives the one that opens next. */
async function reopenedAfter(leave) {
  const { windows, emit, folder } = await launched();
  leave(windows[0], folder);
  windows[0].destroy();
  await emit('activate');
  return windows[1];
}

test.each(['close', 'session-end'])('after %s, the window opens as it was left', async (event) => {
  const bounds = { x: 100, y: 60, width: 900, height: 700 };
  const next = await reopenedAfter((window) =>
    Object.assign(window, { bounds, maximized: true }).emit(event),
  );
  expect(next).toMatchObject({ options: bounds, maximized: true, visible: true });
});

test('a window left on a display that has gone is brought into view', async () => {
  const bounds = { x: 4000, y: -500, width: 1000, height: 2000 };
  const next = await reopenedAfter((window) => Object.assign(window, { bounds }).emit('close'));
  expect(next).toMatchObject({ options: { x: 920, y: 30, width: 1000, height: 1050 }, maximized: false });
});

test('a torn note of the size is ignored', async () => {
  const next = await reopenedAfter((_, folder) => writeFileSync(join(folder, 'window.json'), '{"bounds":'));
  expect(next.options).toMatchObject({ width: 1280, height: 800 });
});
