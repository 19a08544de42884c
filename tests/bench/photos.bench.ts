import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { collectionOf } from '../e2e/pages/collection';
import { withApp, withFolder } from './support/browser';
import { type Measurement, timeOnce } from './support/measure';

const COUNT = 100;
const PATIENCE = { timeout: 600_000 };

/** Files of 12 megapixels, with grain enough to be as large as a phone's. */
async function writePhotos(page: Page, folder: string): Promise<string[]> {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4032, height: 3024 });
    const pixels = new ImageData(canvas.width, canvas.height);
    const words = new Uint32Array(pixels.data.buffer);
    for (let at = 0, seed = 1; at < words.length; at++) {
      seed = (Math.imul(seed, 1_103_515_245) + 12_345) >>> 0;
      words[at] = 0xff_30_50_20 + (seed >>> 28) * 0x01_01_01 + ((at % canvas.width) >> 5);
    }
    canvas.getContext('2d').putImageData(pixels, 0, 0);
    return canvas.toDataURL('image/jpeg', 0.9);
  });
  const picture = Buffer.from(url.split(',')[1], 'base64');
  const paths = Array.from({ length: COUNT }, (_, n) =>
    join(folder, `${n % 2 ? 'IMG_' : 'voltigeurs '}${n}.jpg`),
  );
  // What follows a JPEG's end makes each a file of its own.
  for (const path of paths) await writeFile(path, [picture, path]);
  return paths;
}

export default (): Promise<Measurement[]> =>
  withFolder((folder) =>
    withApp(join(folder, 'library'), async (page) => {
      const paths = await writePhotos(page, folder);
      await collectionOf(page).addSample();
      await page.getByRole('link', { name: 'Photos' }).click();
      await page.getByText('The inbox is empty').waitFor();
      const choose = () => page.locator('[type=file][multiple]').setInputFiles(paths);
      const watch = await page.evaluateHandle(() => {
        const seen = { longest: 0, steps: new Set<number>() };
        let last = performance.now();
        requestAnimationFrame(function frame() {
          seen.longest = Math.max(seen.longest, performance.now() - last);
          last = performance.now();
          seen.steps.add(document.querySelector('progress')?.value ?? 0);
          requestAnimationFrame(frame);
        });
        return seen;
      });

      await choose();
      await page.getByText(/^([3-9]|\d\d) of 100$/).waitFor(PATIENCE);
      const cancel = await timeOnce(async () => {
        await page.getByRole('button', { name: 'Cancel' }).dispatchEvent('click');
        await page.getByRole('dialog').waitFor({ state: 'detached' });
      });
      const whole = await timeOnce(async () => {
        await choose();
        await page.getByText(`${COUNT} photos to assign`).waitFor(PATIENCE);
      });
      await page.waitForFunction(
        () => !document.querySelector('[role=option] .picture > span'),
        null,
        PATIENCE,
      );
      const { longest, steps } = await watch.evaluate(({ longest, steps }) => ({
        longest,
        steps: steps.size,
      }));
      const work = (what: string) => `${COUNT} photos of 12 megapixels: ${what}`;
      return [
        { work: work('into the inbox'), figure: whole, unit: 'ms' },
        {
          work: work('the longest frame, until the thumbnails show'),
          figure: longest,
          unit: 'ms',
          target: { atMost: 100 },
        },
        {
          work: work('steps of progress shown'),
          figure: steps,
          unit: 'steps',
          target: { atLeast: COUNT / 2 },
        },
        { work: work('from Cancel until it stops'), figure: cancel, unit: 'ms', target: { atMost: 500 } },
      ];
    }),
  );
