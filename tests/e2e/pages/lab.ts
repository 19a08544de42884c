import { expect, type Page } from '@playwright/test';
import { PUBLISHED } from './armies';
import { shellOf } from './shell';

export function labOf(page: Page) {
  const grid = page.getByRole('grid');
  return {
    grid,
    names: grid.getByRole('rowheader'),
    selected: grid.getByRole('gridcell', { selected: true }),
    pairing: page.getByRole('region', { name: 'Pairing' }),
    order: page.getByRole('combobox', { name: 'Order by' }),
    houseRules: page.getByRole('combobox', { name: 'House rules' }),
    ranking: page.getByRole('table'),
    cell: (a: string, b: string) => grid.getByTitle(`${a} against ${b}`, { exact: true }),
    open: (study: string) => page.getByRole('tab', { name: study }).click(),

    async addSample() {
      await shellOf(page).go('Lab');
      await page.getByRole('button', { name: `Add ${PUBLISHED}` }).click();
      await expect(grid).toBeVisible();
    },
  };
}
