import { expect, type Page } from '@playwright/test';

export const painted = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export async function settled(page: Page) {
  await page.locator('main h1').first().waitFor({ state: 'attached' });
  await expect(page.locator('[aria-busy=true], main progress')).toHaveCount(0);
  await painted(page);
}

/** Goes to a route without loading the app again, by way of no screen at all, so that nothing is left of the last. */
export async function goTo(page: Page, route: string) {
  while (await page.locator(':modal, :popover-open').count()) await page.keyboard.press('Escape');
  await page.evaluate(async (route) => {
    for (const hash of ['#/nowhere', `#/${route}`]) {
      location.hash = hash;
      await new Promise((done) => addEventListener('hashchange', () => setTimeout(done), { once: true }));
    }
  }, route);
  await page.locator('main h1').first().waitFor({ state: 'attached' });
}
