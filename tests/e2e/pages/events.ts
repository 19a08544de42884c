import { expect, type Page } from '@playwright/test';
import { PUBLISHED } from './armies';
import { shellOf } from './shell';

/** The Events screen: setting an event up, and running it. */
export function eventsOf(page: Page) {
  const shell = shellOf(page);
  const panel = page.getByRole('region', { name: /^(Bout|Game)$/ });
  const standings = page.getByRole('table', { name: 'Standings' });
  const events = {
    panel,
    standings,
    selected: panel.getByRole('heading', { level: 2 }),
    seeds: page.getByRole('listbox', { name: 'Seeds' }).getByRole('option'),
    champion: page.getByRole('region', { name: 'Champion' }),
    chances: page.getByRole('region', { name: 'Chance of the title' }).getByRole('listitem'),
    bout: (name: string) => page.getByRole('button', { name: new RegExp(`^${name}:`) }),
    row: (entrant: string) => standings.getByRole('row').filter({ hasText: entrant }),
    open: (view: string) => page.getByRole('tab', { name: view }).click(),
    expectDecided: (words: string) => expect(page.getByRole('main')).toContainText(`· ${words} bouts`),

    /** From the empty screen to the set-up, with all the published 32 entered, or only the first so many. */
    async setUp(count = 32) {
      await shell.go('Events');
      await page.getByRole('button', { name: `Start with ${PUBLISHED}` }).click();
      if (count < 32) {
        const boxes = page.getByRole('group', { name: PUBLISHED }).getByRole('checkbox');
        await boxes.first().uncheck();
        for (let place = 1; place <= count; place++) await boxes.nth(place).check();
      }
      await expect(events.seeds).toHaveCount(count);
    },
    async start(format = 'Knockout') {
      await page.getByRole('radio', { name: format, exact: true }).check();
      await page.getByRole('button', { name: 'Start the event' }).click();
      await expect(panel).toBeVisible();
    },
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Types in "Ann 15 5 Ed", for two who meet in the round that is shown. */
    async score(result: string) {
      const [first, own, other, second] = result.split(' ') as [string, string, string, string];
      await page
        .getByRole('button', { name: new RegExp(`${first} against ${second}|${second} against ${first}`) })
        .click();
      await events.press('s');
      await page.getByRole('spinbutton', { name: first }).fill(own);
      await page.getByRole('spinbutton', { name: second }).fill(other);
      await events.press('Enter');
      await expect(page.getByRole('spinbutton')).toHaveCount(0);
    },
    /** Who is at each table of the round that is shown. */
    tables: () =>
      page
        .locator('[data-bouts] button')
        .evaluateAll((cards) => cards.map((card) => card.ariaLabel!.split('.')[0])),
    /** Each row of the standings, as its cells under these headings. */
    async columns(...titles: string[]) {
      const [head, ...rows] = await standings
        .getByRole('row')
        .evaluateAll((all) =>
          all.map((row) =>
            [...row.children].map((cell) => (cell.querySelector('bdi') ?? cell).textContent.trim()),
          ),
        );
      return rows.map((cells) => titles.map((title) => cells[head!.indexOf(title)]).join(' '));
    },
    async goAhead() {
      await shell.dialog.getByRole('button', { name: 'Go ahead' }).click();
      await expect(shell.dialog).toBeHidden();
    },
  };
  return events;
}
