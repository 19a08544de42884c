import type { Page } from '@playwright/test';

export const SAVES = '**/api/library/apply';

/** Keeps a window's matching requests waiting, as a slow disk would, and gives the function that lets them through. */
export async function hold(page: Page, requests: string) {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route(requests, (route) => held.then(() => route.continue()));
  return letThrough;
}
