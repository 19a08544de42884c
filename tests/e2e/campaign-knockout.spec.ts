import { armiesOf } from './pages/armies';
import { campaignOf } from './pages/campaign';
import { eventsOf } from './pages/events';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, releaseTest, test } from './support/app';

releaseTest(
  'the published 32 fight a knockout in a campaign, and the app is killed half-way',
  async ({ app }) => {
    const { page } = app;
    const [events, shell, war] = [eventsOf(page), shellOf(page), campaignOf(page, 'Winter war')];
    const fightRound = () => page.getByRole('button', { name: 'Fight the round' }).click();

    /** The name, wins, losses, draws, kills, titles and rating of each. */
    async function records() {
      await war.open();
      await war.tab('Records');
      await expect(war.table.getByRole('row')).toHaveCount(33);
      const rows = await war.table
        .locator('tbody tr')
        .evaluateAll((rows) =>
          rows.map((row) => [...row.querySelectorAll('bdi, td')].map((cell) => cell.textContent)),
        );
      return rows.map(([name, ...figures]) => [name, ...figures.map(Number)]);
    }

    async function openCup() {
      await war.tab('Games and events');
      await war.panel.getByRole('link', { name: 'Frost Cup' }).click();
    }

    await test.step('fight the first round', async () => {
      await armiesOf(page).addSample();
      await war.start('Build points', 'Injuries');
      await page.getByRole('link', { name: 'New event' }).click();
      await expect(events.seeds).toHaveCount(32);
      await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Frost Cup');
      await events.start('Knockout');
      await fightRound();
      await events.expectDecided('16 of 31');
    });

    await test.step('kill the app, and find the records as they were', async () => {
      const before = await records();
      expect(before.map(([, wins]) => wins)).toEqual([...Array(16).fill(1), ...Array(16).fill(0)]);
      await shell.saved();
      await app.kill();
      await app.restart();
      await app.open();
      expect(await records()).toEqual(before);
    });

    await test.step('fight the rest', async () => {
      await openCup();
      for (const decided of [24, 28, 30]) {
        await fightRound();
        await events.expectDecided(`${decided} of 31`);
      }
      await fightRound();
      await expect(events.champion).toBeVisible();
    });

    const crowned = await events.champion.innerText();
    const all = await records();
    const [[champion], [runnerUp]] = all;

    await test.step('read the records, the title and the journal', async () => {
      expect(crowned).toContain(champion);
      // Each meets only those with as many wins, and so with the same rating: every bout is worth 16.
      const after = (wins, count) => Array(count).fill([wins, 1, 0, wins, 0, 1500 + 16 * (wins - 1)]);
      expect(all.map(([, ...figures]) => figures)).toEqual([
        [5, 0, 0, 5, 1, 1580],
        ...[after(4, 1), after(3, 2), after(2, 4), after(1, 8), after(0, 16)].flat(),
      ]);
      await expect(war.sheet).toContainText('Winner of Frost Cup');
      await expect(war.next).toContainText('5 build points earned');

      await war.tab('Journal');
      await expect(war.panel).toContainText(`${champion} wins Frost Cup`);
      await expect(war.panel).toContainText(`${champion} beats ${runnerUp}`);
      await expect(war.panel).toContainText('Frost Cup begins, with 32 entrants');
      await page.getByText(/: 16 bouts$/).click();
      await expect(war.panel.getByRole('group').getByRole('link', { name: / beats / })).toHaveCount(16);
      await expectAccessible(page);
    });

    await test.step('correct the final, and see the title and its point change hands', async () => {
      await openCup();
      await events.panel.getByRole('button', { name: `${runnerUp} wins` }).click();
      await expect(shell.dialog).toContainText(`Taken back: ${champion} earns a build point`);
      await expect(shell.dialog).toContainText(`New: ${runnerUp} earns a build point`);
      await events.goAhead();
      expect((await records()).slice(0, 2)).toEqual([
        [runnerUp, 5, 0, 0, 5, 1, 1580],
        [champion, 4, 1, 0, 4, 0, 1548],
      ]);
    });
  },
);
