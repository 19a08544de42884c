// In a new window the browser fetches and compiles the whole app, which takes longer than most tests do. So a window
// is wiped and handed on to the next test. Playwright's own `reuseContext` empties the cache, and so saves little.
import { test as base, type Page } from '@playwright/test';

/** What a test can do to a window that no wiping undoes. */
function lastingMethodsOf(page: Page): [object, string[]][] {
  const ofBoth = ['addInitScript', 'exposeBinding', 'exposeFunction', 'setExtraHTTPHeaders'];
  return [
    [page, [...ofBoth, 'on', 'once', 'addLocatorHandler']],
    [page.context(), [...ofBoth, 'newCDPSession', 'setOffline']],
    [page.clock, ['install', 'setFixedTime', 'setSystemTime', 'pauseAt', 'runFor', 'fastForward']],
  ];
}

async function keep(page: Page, options: string) {
  const context = page.context();
  const devTools = await context.newCDPSession(page);
  let isSpoilt = false;
  for (const [owner, names] of lastingMethodsOf(page))
    for (const name of names) {
      const method = owner[name].bind(owner);
      owner[name] = (...args) => ((isSpoilt = true), method(...args));
    }

  /** Says whether the window is now as good as new. */
  async function wipe(): Promise<boolean> {
    if (isSpoilt || page.isClosed()) return false;
    for (const other of context.pages()) if (other !== page) await other.close();
    const { origin } = new URL(page.url());
    if (origin !== 'null') await page.evaluate(() => sessionStorage.clear());
    await page.goto('about:blank');
    await Promise.all([
      origin !== 'null' && devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
      devTools.send('Page.resetNavigationHistory'),
      ...[page, context].map((it) => it.unrouteAll({ behavior: 'ignoreErrors' })),
      context.clearPermissions(),
      page.mouse.move(-1, -1),
    ]);
    return true;
  }
  return { page, options, wipe };
}

type Kept = { window?: Awaited<ReturnType<typeof keep>> };

export const test = base.extend<object, { kept: Kept }>({
  kept: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    ({}, use) => use({}),
    { scope: 'worker' },
  ],

  async page(
    { browser, kept, viewport, colorScheme, reducedMotion, locale, timezoneId, deviceScaleFactor, hasTouch },
    use,
    testInfo,
  ) {
    const options = JSON.stringify([locale, timezoneId, deviceScaleFactor, hasTouch]);
    if (kept.window?.options !== options) {
      await kept.window?.page.context().close();
      kept.window = await keep(await (await browser.newContext()).newPage(), options);
    }
    const { page, wipe } = kept.window;
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme, reducedMotion, media: null, forcedColors: null, contrast: null });
    await use(page);
    if (testInfo.status === 'passed' && (await wipe())) return;
    kept.window = undefined;
    await page.context().close();
  },

  context: ({ page }, use) => use(page.context()),
});
