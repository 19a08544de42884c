import type { Page } from '@playwright/test';
import { enter } from '../support/typing';
import { shellOf } from './shell';

/** The reference, and the editor of house rules beside it. */
export function rulesOf(page: Page) {
  const reference = page.getByRole('article', { name: 'Reference' });
  const editor = page.getByRole('complementary', { name: 'House rules editor' });
  const option = (label: string) => editor.getByRole('spinbutton', { name: label, exact: true });
  return {
    reference,
    editor,
    option,
    search: page.getByRole('searchbox', { name: 'Search the rules' }),
    rule: (words: string) => reference.getByRole('listitem').filter({ hasText: words }),

    /** Makes house rules for the first rule set. */
    async addHouseRules(name: string, numbers: Record<string, number>) {
      await shellOf(page).go('Rules');
      await page.getByRole('button', { name: 'New house rules' }).click();
      await editor.getByRole('textbox', { name: 'Name' }).fill(name);
      for (const [label, value] of Object.entries(numbers)) await enter(option(label), String(value));
    },
  };
}
