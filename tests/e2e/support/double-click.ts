import type { Locator, Page } from '@playwright/test';

const painted = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/**
 * Double-clicks as a hand does, which gives the screen time to change between the clicks. `between` may wait for more,
 * and may give what the second click is to land on, so that a test does not hang on where things happen to be drawn.
 */
export async function doubleClick(target: Locator, between?: () => Promise<Locator | void>) {
  const page = target.page();
  await target.click();
  await painted(page);
  await (await between?.())?.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await painted(page);
}

/** Holds a key down for long enough to repeat. */
export async function holdKey(page: Page, key: string, presses = 4) {
  for (let press = 0; press < presses; press++) {
    await page.keyboard.down(key);
    await painted(page);
  }
  await page.keyboard.up(key);
}
