import type { Locator } from '@playwright/test';

/** Types a value over a field's own and commits it, as a number needs. In a form, that also submits. */
export async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press('Enter');
}
