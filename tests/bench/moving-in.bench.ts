import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { heapOf, timeKey, withApp, withFolder } from './support/browser';
import { type Measurement, medianOf, timeOnce } from './support/measure';
import { sheetOf } from './support/sheet';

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
    const preview = await timeOnce(async () => {
      await page.locator('input[type=file]').setInputFiles(file);
      await page.getByRole('button', { name: /^Import [\d,]+ entries/ }).waitFor();
    });
    const previewHeap = await heapOf(page);
    const accept = await timeOnce(async () => {
      await page.keyboard.press('Enter');
      await page.getByText(`Imported ${rows}.`).waitFor();
    });
    const heap = Math.max(previewHeap, await heapOf(page));
    // The first visit loads the dashboard's code, and shows an empty frame before it.
    await timeDashboard(page);
    const dashboard = await medianOf(3, () => timeDashboard(page));
    return { preview, time: preview + accept, heap, dashboard };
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
      row('heap of window and worker, at the preview or after', large.heap, 'MB', 400),
      row('growth in time from 5,000', large.time / small.time, 'times', 12),
      row('growth in heap from 5,000', large.heap / small.heap, 'times', 12),
      row('draw the dashboard', large.dashboard, 'ms'),
    ];
  });
