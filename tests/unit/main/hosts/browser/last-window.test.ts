import { expect, onTestFinished, test, vi } from 'vitest';
import { afterLastWindow } from '../../../../../src-main/hosts/browser/last-window';

test('a reload is not taken for the last window closing', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const closed = vi.fn();
  const count = afterLastWindow(closed);
  for (const windows of [1, 0, 1, 2, 1]) {
    count(windows);
    vi.advanceTimersByTime(windows === 0 ? 2000 : 60_000);
  }
  expect(closed).not.toHaveBeenCalled();
  count(0);
  vi.advanceTimersByTime(60_000);
  expect(closed).toHaveBeenCalledOnce();
});
