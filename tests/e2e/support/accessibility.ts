import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Half-way through a fade, text has a contrast that nobody has to read it at. */
function animationsEnded() {
  const finite = document.getAnimations().filter((it) => it.effect?.getComputedTiming().endTime !== Infinity);
  return Promise.allSettled(finite.map((animation) => animation.finished)).then(() => {});
}

/** A theme changes only colours, so the other rules need running only once. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe finds in the page as it stands, or `within` a selector, in the light theme or the dark. */
export async function accessibilityFaults(page: Page, within?: string): Promise<string[]> {
  const found = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(animationsEnded);
    // The usual mode opens a page for each run, for the sake of frames from other origins. We have none.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (within) axe.include(within);
    if (colorScheme === 'dark') axe.withRules(COLOUR_RULES);
    for (const { id, nodes } of (await axe.analyze()).violations)
      for (const { target, failureSummary } of nodes)
        found.push(`${id} at ${target.join(' ')}, in the ${colorScheme} theme: ${failureSummary}`);
  }
  return found;
}

export async function expectAccessible(page: Page, within?: string) {
  expect(await accessibilityFaults(page, within), 'what axe finds').toEqual([]);
}
