import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { inProject } from '../e2e/support/processes';
import { asXml, captain, deckhands, rosterOf } from '../unit/support/rosters';
import { withApp, withFolder } from './support/browser';
import type { Measurement } from './support/measure';
import { paintSheetOf, resultSheetOf, sheetOf } from './support/sheet';

const GAME_DATA = inProject('../shared/samples/catalogues/40k10-whole.zip');

/** Gives a function for the window's longest task or frame since it was last asked. Those under 50 ms count as 0. */
async function watchStalls(page: Page): Promise<() => Promise<number>> {
  const watch = await page.evaluateHandle(() => {
    const stalls: number[] = [];
    new PerformanceObserver((list) =>
      stalls.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ entryTypes: ['longtask', 'long-animation-frame'] });
    return stalls;
  });
  return () => watch.evaluate((stalls) => Math.max(0, ...stalls.splice(0)));
}

// Selectors are plain, since finding by role would itself hold the window.
async function settle(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      !document.querySelector('dialog:modal') &&
      document.querySelector('[role=status][aria-label=Library]')?.textContent.trim() === 'Saved',
  );
  // The other window may still be hearing of it.
  await page.waitForTimeout(2000);
}

/** Imports each file over the one before, with a second window open on the same screen, and then undoes them all. */
function measure(library: string, what: string, place: string, files: string[]): Promise<Measurement[]> {
  return withApp(library, async (page) => {
    page.setDefaultTimeout(120_000);
    const second = await page.context().newPage();
    await second.goto(page.url().replace(/#.*|$/, `#/${place}`));
    await second.locator('main h1').waitFor();
    await page.bringToFront();
    await page.evaluate(() => (location.hash = '#/collection'));
    const [here, there] = [await watchStalls(page), await watchStalls(second)];
    const rows: [string, number][] = [];
    for (const [at, file] of files.entries()) {
      await page.locator('main button', { hasText: /^\s*Import\s*$/ }).click();
      await page.locator('dialog input[type=file]').first().waitFor({ state: 'attached' });
      await here();
      await page.locator('dialog input[type=file]').first().setInputFiles(file);
      await page.locator('dialog [type=submit]:enabled').click();
      await settle(page);
      rows.push([
        at === 0 ? 'from the file to saved' : 'a changed copy, from the file to saved',
        await here(),
      ]);
      if (at < files.length - 1) await page.evaluate(() => (location.hash = '#/collection'));
    }
    for (let left = files.length; left > 0; left--) {
      await page.keyboard.press('ControlOrMeta+z');
      await settle(page);
    }
    await page.getByText('Undone').first().waitFor();
    rows.push(['undoing it', await here()], ['in a second window', await there()]);
    return rows.map(([when, figure]) => ({
      work: `longest stall, ${what}: ${when}`,
      figure,
      unit: 'ms',
      target: { atMost: 200 },
    }));
  });
}

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    function written(name: string, text: string): string {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    }
    const twice = (name: string, text: string, word: string, other: string) => [
      written(`${name}.csv`, text),
      written(`${name}.txt`, text.replaceAll(word, other)),
    ];
    const roster = rosterOf(Array.from({ length: 100 }, () => [captain(), deckhands()]).flat());
    const imports: [string, string, string[]][] = [
      ['50,000 entries', 'collection', twice('figures', sheetOf(50_000), ',Box ', ',Crate ')],
      ['5,000 results', 'play/results', twice('results', resultSheetOf(5000), ',88\n', ',90\n')],
      ['2,000 paints', 'collection/paints', twice('paints', paintSheetOf(2000), ',low', ',full')],
      ['a roster of 200 units', 'armies', [written('roster.ros', asXml(roster))]],
    ];
    if (existsSync(GAME_DATA)) imports.push(['40k’s game data', 'rules', [GAME_DATA]]);
    const rows = [];
    for (const [at, [what, place, files]] of imports.entries())
      rows.push(...(await measure(join(folder, `library-${at}`), what, place, files)));
    return rows;
  });
