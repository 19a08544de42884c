import { expect, type Page } from '@playwright/test';
import { enter } from '../support/typing';
import { shellOf } from './shell';

export const PUBLISHED = 'The published 32';

/** The list of armies, and the editor of a stable. */
export function armiesOf(page: Page) {
  const shell = shellOf(page);
  const roster = page.getByRole('listbox', { name: 'Roster' });
  const editor = page.getByRole('region', { name: 'Profile' });
  const name = editor.getByRole('textbox', { name: 'Name' });
  const line = (who: string) =>
    roster.getByRole('option').filter({ has: page.getByText(who, { exact: true }) });
  const stat = (label: string) => editor.getByRole('spinbutton', { name: label });

  return {
    roster,
    name,
    line,
    stat,
    lines: roster.getByRole('option'),
    points: editor.getByRole('group', { name: 'Points' }),
    warnings: editor.getByRole('status', { name: 'Warnings' }),
    card: page.getByRole('article', { name: /^Card of/ }),
    prospects: page.getByRole('region', { name: 'Against the rest of the stable' }),
    houseRules: page.getByRole('combobox', { name: 'House rules' }),
    select: (who: string) => line(who).click(),

    async addSample(sample = PUBLISHED) {
      await shell.go('Armies');
      await page.getByRole('button', { name: `Add ${sample}` }).click();
      await expect(roster).toBeVisible();
    },

    async open(army: string) {
      await shell.go('Armies');
      await page.getByRole('link', { name: army, exact: true }).click();
      await expect(shell.title).toHaveText(army);
    },

    /** Adds a combatant to the open stable. `picks` are its class and its special rules. */
    async build(who: string, stats: Record<string, number>, picks: string[]) {
      await page.getByRole('button', { name: 'New combatant' }).click();
      await name.fill(who);
      for (const [label, value] of Object.entries(stats)) await enter(stat(label), String(value));
      for (const pick of picks) await editor.getByLabel(pick, { exact: true }).check();
    },
  };
}
