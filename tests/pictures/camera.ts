import { writeFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import UPNG from 'upng-js';
import { expect, test as base } from '../e2e/support/app';
import { inProject } from '../e2e/support/processes';

const TODAY = new Date('2026-03-14T19:30:00Z');

/** The pictures ship inside the app, and a palette makes them a third of the size. */
async function keep(name: string, png: Buffer) {
  const image = UPNG.decode(png);
  const small = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256);
  await writeFile(inProject('docs/images', `${name}.png`), Buffer.from(small));
}

/** Saves the window, or one part of it, as `docs/images/NAME.png`. Wait first for what it should show. */
export async function picture(name: string, subject: Page | Locator) {
  const page = 'page' in subject ? subject.page() : subject;
  await page.mouse.move(-1, -1);
  await page.evaluate(() => document.fonts.ready);
  await expect(page.getByRole('status', { name: 'Library' }).filter({ hasText: /^Saving$/ })).toHaveCount(0);
  // A passing message would cover the foot of the screen.
  const style = '[aria-label="Messages"] { visibility: hidden }';
  await keep(name, await subject.screenshot({ animations: 'disabled', style }));
}

/** Saves a page of a PDF, `width` pixels wide. `part` keeps only so much of its height, from the top. */
export async function printedPicture(name: string, bytes: Buffer, { page = 1, width = 800, part = 1 } = {}) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const sheet = await pdf.getPage(page);
  const viewport = sheet.getViewport({ scale: width / sheet.getViewport({ scale: 1 }).width });
  const { canvas, context } = pdf.canvasFactory.create(width, Math.round(viewport.height * part));
  await sheet.render({ canvasContext: context, viewport }).promise;
  // White paper has no edge on a white page.
  context.strokeStyle = '#bbb';
  context.strokeRect(0.5, 0.5, canvas.width - 1, canvas.height - 1);
  await keep(name, canvas.toBuffer('image/png'));
  await pdf.destroy();
}

/** The end-to-end tests' app, on the same evening and with the same dice every time. */
export const test = base.extend({
  async page({ page }, use) {
    await page.clock.setSystemTime(TODAY);
    await page.addInitScript(() => {
      // A game's seed is the only thing that the window asks this for.
      crypto.getRandomValues = (numbers) => numbers.fill(1815);
    });
    await use(page);
  },
});

export { expect };
