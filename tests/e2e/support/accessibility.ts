import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Half-way through a fade, text has a contrast that nobody has to read it at. */
function animationsEnded() {
  const finite = document.getAnimations().filter((it) => it.effect?.getComputedTiming().endTime !== Infinity);
  return Promise.allSettled(finite.map((animation) => animation.finished)).then(() => {});
}

const THEMES: ('dark' | 'light')[] = ['dark', 'light'];

/** A theme changes only colours, so the other rules need running only once. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const AXE = `${axe.source}; axe.configure({ allowedOrigins: ['<unsafe_all_origins>'] })`;

/** Run in the page. */
async function violations({ within, runOnly }) {
  const results = await globalThis.axe.run(within ?? document, { runOnly, resultTypes: ['violations'] });
  return results.violations;
}

/** What axe finds in the page as it stands, or `within` a selector, in the light theme or the dark. */
export async function accessibilityFaults(page: Page, within?: string, themes = THEMES): Promise<string[]> {
  // It is a megabyte of script, so a page that has it already is not given it again.
  for (const frame of page.frames())
    if (!(await frame.evaluate(() => 'axe' in globalThis))) await frame.evaluate(AXE);
  const found = [];
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(animationsEnded);
    const runOnly = colorScheme === 'dark' ? COLOUR_RULES : undefined;
    for (const { id, nodes } of await page.evaluate(violations, { within, runOnly }))
      for (const { target, failureSummary } of nodes)
        found.push(`${id} at ${target.join(' ')}, in the ${colorScheme} theme: ${failureSummary}`);
  }
  return found;
}

export async function expectAccessible(page: Page, within?: string) {
  expect(await accessibilityFaults(page, within), 'what axe finds').toEqual([]);
}
