import { shellOf } from './pages/shell';
import { expect, test } from './support/app';

test('a spreadsheet leads to a printed army, the other games keep away, and the app then opens on the army', async ({
  app,
  page,
}) => {
  const shell = shellOf(page);
  const press = (name: string) => page.getByRole('button', { name }).click();
  const steps = page.getByRole('complementary', { name: 'Your first army' });
  await page.getByRole('checkbox', { name: 'Warhammer 40,000' }).check();
  await press('A spreadsheet');
  const buffer = Buffer.from('Name,Qty,Army,Status\nMiners,10,Deep Guild,painted\nDrill,1,Deep Guild,built');
  await page.locator('dialog [type=file]').setInputFiles({ name: 'shelf.csv', mimeType: 'text/csv', buffer });
  await page.locator('dialog [type=submit]').filter({ hasNotText: 'Preview' }).click();
  await press('Make an army of these figures');
  await press('Make the army');
  await expect(shell.title).toHaveText('Deep Guild');

  await test.step('the next step outlasts a restart', async () => {
    await app.open();
    await expect(page.getByRole('region', { name: 'Your figures' })).toContainText(
      '10 of 11 figures painted',
    );
    await page.keyboard.press('1');
    await expect(shell.title).toHaveText('Deep Guild');
    await press('Print this army');
    await Promise.all([page.waitForEvent('download'), press('Save as PDF')]);
    await expect(steps).toHaveCount(0);
  });

  for (const screen of ['Armies', 'Play', 'Events', 'Lab', 'Rules']) {
    await shell.go(screen);
    await expect(page.getByRole('button', { name: 'Other games…' })).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText(/duel|published 32|skirmash/i);
  }
  await press('Other games…');
  await page.getByRole('checkbox', { name: 'Duel' }).check();
  await press('Done');
  await expect(page.getByRole('link', { name: 'Duel' })).toBeVisible();
});
