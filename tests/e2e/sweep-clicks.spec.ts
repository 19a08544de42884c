import type { Page } from '@playwright/test';
import { IS_RELEASE, sampled } from '../unit/support/release';
import { shellOf } from './pages/shell';
import { expect } from './support/app';
import { doubleClick } from './support/double-click';
import { PLACES } from './sweep/places';
import { test } from './sweep/stocked';
import { goTo, settled } from './sweep/visit';

/** A stocked Lab has no primary button and is slow to draw, and bed mode has the trackers' buttons. */
const LEFT_OUT = ['the Lab', 'bed mode and replay'];

/** Run in the page. Counts the clicks that get as far as the app's own handlers. */
function countClicks() {
  const count = (event) => event.isTrusted && event.detail > 0 && (globalThis.clicks += 1);
  document.addEventListener('click', count, { capture: true });
}

async function visit(page: Page, route: string, steps) {
  await goTo(page, route);
  await settled(page);
  for (const step of steps) await step(page);
}

const primaryButtons = (page: Page) =>
  page.locator(
    ':is(:modal, body:not(:has(:modal))) .button.primary:not(:disabled, [data-repeats], [aria-hidden]):visible',
  );

test('a double click on any primary button acts once', async ({ app: { page }, stock }) => {
  await page.evaluate(countClicks);
  // Some places are reached by loading the page again.
  await page.addInitScript(countClicks);
  test.slow();
  // A file chooser that nobody listens for would stay open.
  page.on('filechooser', () => {});
  const places = Object.entries(PLACES).flatMap(([group, placesIn]) =>
    LEFT_OUT.includes(group) ? [] : placesIn(stock),
  );
  const clicks = new Map<string, number>();

  for (const [place, route, ...steps] of sampled(places, 4)) {
    for (let more = true; more;) {
      await test.step(place, () => visit(page, route, steps));
      const labels = await primaryButtons(page).allInnerTexts();
      const names = labels.map(
        (label) => `${route.split(/\W/)[0]}: ${label.replace(/[\s\d]+/g, ' ').trim()}`,
      );
      const next = names.findIndex((name) => !clicks.has(name));
      if (next < 0) break;
      await page.evaluate(() => (globalThis.clicks = 0));
      await doubleClick(primaryButtons(page).nth(next), async () => {
        await expect(shellOf(page).saveState({ includeHidden: true })).toHaveText('Saved');
      });
      clicks.set(names[next], await page.evaluate(() => globalThis.clicks));
      more = names.some((name) => !clicks.has(name));
    }
  }
  expect([...clicks].filter(([, count]) => count !== 1)).toEqual([]);
  expect(clicks.size, 'primary buttons found').toBeGreaterThan(IS_RELEASE ? 40 : 8);
});
