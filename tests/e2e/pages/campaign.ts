import { expect, type Page } from '@playwright/test';
import { shellOf } from './shell';

/** A campaign's page. */
export function campaignOf(page: Page, name: string) {
  const shell = shellOf(page);
  const table = page.getByRole('table', { name: 'Records' });
  const campaign = {
    table,
    panel: page.getByRole('tabpanel'),
    sheet: page.getByRole('region', { name: /^Record of/ }),
    next: page.getByRole('group', { name: 'In its next game' }),
    row: (who: string) => table.getByRole('row').filter({ has: page.getByText(who, { exact: true }) }),
    tab: (label: string) => page.getByRole('tab', { name: label }).click(),
    press: (label: string | RegExp) => page.getByRole('button', { name: label }).click(),

    async start(...rules: string[]) {
      await shell.find('New campaign');
      await shell.dialog.getByRole('textbox', { name: 'Name' }).fill(name);
      for (const rule of rules) await shell.dialog.getByRole('checkbox', { name: rule }).check();
      await campaign.press('Start the campaign');
      await expect(shell.title).toHaveText(name);
    },
    async open() {
      await shell.find(name);
      await expect(shell.title).toHaveText(name);
    },
    async recordOf(who: string) {
      await campaign.tab('Records');
      await campaign.row(who).getByRole('button').click();
    },
    async newGame(ruleSet: string) {
      await page.getByRole('link', { name: 'New game' }).click();
      await page.getByRole('radio', { name: ruleSet, exact: true }).check();
    },
  };
  return campaign;
}
