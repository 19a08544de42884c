import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { photoName } from '#shared/collection/photos/files';
import { keptPath } from '../../src-main/store/kept';
import { heapOf, withApp, withFolder } from './support/browser';
import { entryAt, stock } from './support/entries';
import { type Measurement, medianOf, quantile, timeOnce } from './support/measure';

const rowsShown = (page: Page) => page.getByRole('rowheader').first().waitFor();

/** From a change of view, made as every control makes it, until the frame that shows it. */
function timeView(page: Page, query: string): Promise<number> {
  return medianOf(5, () =>
    page.evaluate(async (query) => {
      async function show(hash: string) {
        const start = performance.now();
        history.replaceState(null, '', hash);
        dispatchEvent(new HashChangeEvent('hashchange'));
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        return performance.now() - start;
      }
      await show('#/collection/table');
      return show(`#/collection/table?${query}`);
    }, query),
  );
}

/** From Enter in a cell until the window says that the edit is saved. */
async function timeEdit(page: Page): Promise<number> {
  await page.getByRole('grid').press('x');
  const watch = await page.getByRole('status', { name: 'Library' }).evaluateHandle((status) => ({
    elapsed: new Promise<number>((resolve) => {
      const pressed = ({ timeStamp }: Event) =>
        new MutationObserver(() => {
          if (status.textContent.trim() === 'Saved') resolve(performance.now() - timeStamp);
        }).observe(status, { subtree: true, childList: true, characterData: true });
      addEventListener('keydown', pressed, { capture: true, once: true });
    }),
  }));
  await page.keyboard.press('Enter');
  return watch.evaluate(({ elapsed }) => elapsed);
}

/** The time that 95% of frames stay under, while scrolling at 6,000 pixels a second if they keep up. */
async function timeFrames(page: Page, selector: string): Promise<number> {
  const frames = await page.locator(selector).evaluate(async (scroller) => {
    const times = [];
    let last = await new Promise<number>(requestAnimationFrame);
    for (let frame = 0; frame < 300; frame++) {
      scroller.scrollTop += 100;
      const now = await new Promise<number>(requestAnimationFrame);
      times.push(now - last);
      last = now;
    }
    if (scroller.scrollTop < 10_000) throw new Error('It did not scroll.');
    return times;
  });
  return quantile(frames, 0.95);
}

async function measure(library: string, size: number) {
  await stock(
    library,
    Array.from({ length: size }, (_, n) => entryAt(n)),
  );
  return withApp(library, async (page) => {
    await page.evaluate(() => (location.hash = '#/collection'));
    await rowsShown(page);
    const open = await medianOf(3, () => timeOnce(() => page.reload().then(() => rowsShown(page))));
    const views = {
      search: await timeView(page, 'q=jager+box+12'),
      'search with a typo': await timeView(page, 'q=grenaders'),
      filter: await timeView(page, 'army=Army+7&painted=no'),
      group: await timeView(page, 'group=army'),
      'sort by price': await timeView(page, 'sort=-price'),
      'sort by name': await timeView(page, 'sort=name'),
    };
    const edit = await medianOf(9, () => timeEdit(page));
    const frames = await timeFrames(page, '[role=grid]');
    return {
      open,
      views,
      edit,
      frames,
      heap: await heapOf(page),
    };
  });
}

/** No thumbnail has been made yet, so they are being made all through the scrolling. */
async function galleryFrames(library: string): Promise<number> {
  const size = { width: 1600, height: 1200 };
  const picture = await withApp(library, async (page) => {
    await page.setViewportSize(size);
    return page.screenshot({ type: 'jpeg', quality: 90 });
  });
  mkdirSync(join(library, 'photos'), { recursive: true });
  const entries = Array.from({ length: 2000 }, (_, n) => {
    // What follows a JPEG's end makes each a file of its own.
    const bytes = Buffer.concat([picture, Buffer.from(String(n))]);
    const photo = {
      hash: createHash('sha256').update(bytes).digest('hex'),
      type: 'image/jpeg' as const,
      ...size,
    };
    writeFileSync(keptPath(library, photoName(photo)), bytes);
    return { ...entryAt(n), photos: [photo] };
  });
  await stock(library, entries);
  return withApp(library, async (page) => {
    await page.evaluate(() => (location.hash = '#/collection/gallery'));
    await page.locator('[data-tile] img').first().waitFor();
    return timeFrames(page, '[aria-label=Gallery] > div');
  });
}

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    const small = await measure(join(folder, 'small'), 5_000);
    const large = await measure(join(folder, 'large'), 50_000);
    const row = (work: string, figure: number, unit: string, atMost: number) => ({
      work,
      figure,
      unit,
      target: { atMost },
    });
    const growth = (what: string, of: (run: typeof small) => number) =>
      row(`collection: growth in ${what} from 5,000 to 50,000`, of(large) / of(small), 'times', 12);
    return [
      row('50,000 entries: open in a running window', large.open, 'ms', 2000),
      ...Object.entries(large.views).map(([work, figure]) =>
        row(`50,000 entries: ${work}`, figure, 'ms', 100),
      ),
      row('50,000 entries: save an edit, from Enter to "Saved"', large.edit, 'ms', 50),
      row('50,000 entries: 95% of frames, scrolling the table', large.frames, 'ms', 33),
      row('50,000 entries: the window’s heap', large.heap, 'MB', 400),
      growth('time to open', ({ open }) => open),
      growth('time to search, sort and filter', ({ views }) =>
        Object.values(views).reduce((sum, time) => sum + time),
      ),
      growth('heap', ({ heap }) => heap),
      row(
        '2,000 photos: 95% of frames, scrolling the gallery',
        await galleryFrames(join(folder, 'photos')),
        'ms',
        33,
      ),
    ];
  });
