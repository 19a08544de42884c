import { expect, type Page } from '@playwright/test';
import { shellOf } from './shell';

/** The Collection screen: its table, its toolbar and an entry's panel. */
export function collectionOf(page: Page) {
  const shell = shellOf(page);
  const grid = page.getByRole('grid', { name: 'Entries' });
  const panel = page.getByRole('region', { name: 'Entry' });
  const row = (name: string) => grid.getByRole('row').filter({ has: page.getByText(name, { exact: true }) });
  return {
    grid,
    panel,
    row,
    names: grid.getByRole('rowheader'),
    totals: page.getByRole('status', { name: 'Totals' }),
    search: page.getByRole('searchbox', { name: 'Search the collection' }),
    tick: (name: string) => grid.getByRole('checkbox', { name: `Tick ${name}`, exact: true }).check(),
    press: (button: string) => page.getByRole('button', { name: button, exact: true }).click(),

    async addSample() {
      await shell.go('Collection');
      await page.getByRole('button', { name: 'Try a sample collection' }).click();
      await expect(grid).toBeVisible();
    },
    async quickAdd(words: string) {
      await page.getByRole('textbox', { name: 'Quick add' }).fill(words);
      await page.keyboard.press('Enter');
    },
    async open(name: string) {
      await row(name).getByText(name).click();
      await row(name).getByRole('button', { name: 'Open' }).click();
      await expect(panel.getByRole('heading', { name })).toBeAttached();
    },
    /** Moves figures of the open entry from the stage that is offered. */
    async move(count: number, to: string) {
      await panel.getByRole('spinbutton', { name: 'How many to move' }).fill(String(count));
      await panel.getByRole('combobox', { name: 'To', exact: true }).selectOption({ label: to });
      await panel.getByRole('button', { name: 'Move them' }).click();
    },
  };
}
