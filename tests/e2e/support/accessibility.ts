import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Half-way through a fade, text has a contrast that nobody has to read it at. */
function animationsEnded() {
  const finite = document.getAnimations().filter((it) => it.effect?.getComputedTiming().endTime !== Infinity);
  return Promise.allSettled(finite.map((animation) => animation.finished)).then(() => {});
}

/** Fails on anything that axe finds in the page as it stands, or `within` a selector, in the light theme or the dark. */
export async function expectAccessible(page: Page, within?: string) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(animationsEnded);
    const axe = new AxeBuilder({ page });
    const { violations } = await (within ? axe.include(within) : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
    );
    expect(found, `what axe finds in the ${colorScheme} theme`).toEqual([]);
  }
}
