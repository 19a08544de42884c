import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { heapOf, timeKey, withApp, withFolder } from './support/browser';
import { type Measurement, medianOf, timeOnce } from './support/measure';
import { sheetOf } from './support/sheet';

/** Gives a function for the longest that the window has been too busy to answer, since it was last asked. */
async function watchStalls(page: Page): Promise<() => Promise<number>> {
  const watch = await page.evaluateHandle(() => {
    const stalls: number[] = [];
    new PerformanceObserver((list) =>
      stalls.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({
      type: 'longtask',
    });
    return stalls;
  });
  return () => watch.evaluate((stalls) => Math.max(0, ...stalls.splice(0)));
}

async function timeDashboard(page: Page): Promise<number> {
  await page.getByRole('link', { name: 'Table', exact: true }).click();
  await page.getByRole('grid').waitFor();
  await page.getByRole('link', { name: 'Dashboard' }).focus();
  const elapsed = await timeKey(page, 'Enter', '.list');
  await page.getByRole('heading', { name: 'By army' }).waitFor();
  return elapsed;
}

function measure(folder: string, rows: number) {
  const file = join(folder, `${rows}.csv`);
  writeFileSync(file, sheetOf(rows));
  return withApp(join(folder, `library-${rows}`), async (page) => {
    page.setDefaultTimeout(120_000);
    await page.getByRole('link', { name: 'Collection', exact: true }).first().click();
    await page.locator('input[type=file]').waitFor({ state: 'attached' });
    const longestStall = await watchStalls(page);
    const preview = await timeOnce(async () => {
      await page.locator('input[type=file]').setInputFiles(file);
      await page.getByRole('button', { name: /^Import [\d,]+ entries/ }).waitFor();
    });
    const previewStall = await longestStall();
    const previewHeap = await heapOf(page);
    await longestStall();
    const accept = await timeOnce(async () => {
      await page.keyboard.press('Enter');
      await page.getByText(`Imported ${rows}.`).waitFor();
    });
    const acceptStall = await longestStall();
    const heap = Math.max(previewHeap, await heapOf(page));
    // The first visit loads the dashboard's code, and shows an empty frame before it.
    await timeDashboard(page);
    const dashboard = await medianOf(3, () => timeDashboard(page));
    return { preview, time: preview + accept, previewStall, acceptStall, heap, dashboard };
  });
}

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    const small = await measure(folder, 5_000);
    const large = await measure(folder, 50_000);
    const row = (work: string, figure: number, unit: string, atMost?: number): Measurement => ({
      work: `50,000 rows in the app: ${work}`,
      figure,
      unit,
      ...(atMost && { target: { atMost } }),
    });
    return [
      row('from the file to its preview', large.preview, 'ms'),
      row('from the file to saved', large.time, 'ms', 5000),
      row('longest stall, until the preview', large.previewStall, 'ms'),
      row('longest stall, after Enter', large.acceptStall, 'ms'),
      row('heap of window and worker, at the preview or after', large.heap, 'MB', 400),
      row('growth in time from 5,000', large.time / small.time, 'times', 12),
      row('growth in heap from 5,000', large.heap / small.heap, 'times', 12),
      row('draw the dashboard', large.dashboard, 'ms'),
    ];
  });
