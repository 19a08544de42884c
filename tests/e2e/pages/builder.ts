import { expect, type Page } from '@playwright/test';
import { armiesOf } from './armies';
import { shellOf } from './shell';

/** The editor of an army of figures or units. */
export function builderOf(page: Page) {
  const { dialog } = shellOf(page);
  const whole = page.getByRole('region', { name: 'The whole army' });
  const side = page.getByRole('complementary', { name: 'Card and figures' });
  return {
    ...armiesOf(page),
    whole,
    total: whole.getByRole('group', { name: 'Points' }),
    unitName: page.getByRole('textbox', { name: 'Name of the unit' }),
    members: page.getByRole('list', { name: 'Members' }).getByRole('listitem'),
    figures: side.getByRole('region', { name: 'Your figures' }),
    faults: side.getByRole('status', { name: 'Warnings' }),
    count: (profile: string) => page.getByRole('spinbutton', { name: `Number of ${profile}`, exact: true }),

    async start(ruleSet: string, name: string) {
      await page.getByRole('button', { name: 'New army' }).click();
      await dialog.getByRole('textbox', { name: 'Name' }).fill(name);
      await dialog.getByRole('combobox', { name: 'Game' }).selectOption(ruleSet);
      await dialog.getByRole('button', { name: 'Create' }).click();
      await expect(page.getByRole('heading', { name: /^No .* yet/ })).toBeVisible();
    },

    /** Opens a list by its key, and takes the first thing that the words find. */
    async choose(key: string, words: string) {
      await page.keyboard.press(key);
      await expect(dialog.getByRole('combobox', { name: 'Search' })).toBeFocused();
      await page.keyboard.type(words);
      await page.keyboard.press('Enter');
      await expect(dialog).toBeHidden();
    },
  };
}
