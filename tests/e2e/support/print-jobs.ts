import type { Page } from '@playwright/test';
import { PHOTOS_PATH } from '#shared/collection/photos/files';
import type { PrintJob } from '#shared/print/job';
import { browserPdf } from '../../../src-main/hosts/browser/pdf';
import { makeFile } from '../../../src-main/print/files';
import { createPress } from '../../../src-main/print/press';
import { pageHandler } from '../../../src-main/server/print-handler';
import { inProject } from './processes';

/** JPEGs by their file names. */
export type Photos = Record<string, Buffer>;

/** A name such as the library gives a photo's file. */
export const photoFile = (index: number) => `${String(index).padStart(64, '0')}.jpg`;
export const photoAt = (index: number) => ({ url: PHOTOS_PATH + photoFile(index) });

/** A press whose handler serves the built print page and these photos, as the app does but with no library. */
export function pressWith(photos: Photos) {
  const press = createPress();
  const readKept = async (name) => photos[name] ?? null;
  const handler = pageHandler(press, inProject('dist/renderer'), { readKept });
  return { press, handler };
}

/** Renders any job as the app would, such as one that no rule set of ours would make. */
export function renderJob(job: PrintJob, photos: Photos = {}, output: 'pdf' | 'png' = 'pdf') {
  const { press, handler } = pressWith(photos);
  return press.hold('test', job, output, async (held) => ({
    ...(await makeFile(held, (page, signal) => browserPdf(handler, page, signal))),
    ...held.progress,
  }));
}

/** JPEGs that all differ, named by `photoFile`: a pawn on a speckled ground. */
export async function drawPhotos(page: Page, count: number, width: number, height: number): Promise<Photos> {
  const urls = await page.evaluate(
    ([count, width, height]) =>
      Array.from({ length: count }, (_, index) => {
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        const context = canvas.getContext('2d', { willReadFrequently: true })!;
        context.scale(width / 100, height / 100);
        for (let cell = 0; cell < 2500; cell++) {
          context.fillStyle = `hsl(${(index * 37) % 360} 25% ${60 + ((cell * cell + index * 7) % 17)}%)`;
          context.fillRect((cell % 50) * 2, Math.floor(cell / 50) * 2, 2, 2);
        }
        context.fillStyle = '#333';
        context.fill(new Path2D('M38 85L46 42A9 11 0 1 1 54 42L62 85Z'));
        context.fillText(String(index), 5, 55);
        return canvas.toDataURL('image/jpeg', 0.85);
      }),
    [count, width, height],
  );
  return Object.fromEntries(
    urls.map((url, index) => [photoFile(index), Buffer.from(url.split(',')[1], 'base64')]),
  );
}
