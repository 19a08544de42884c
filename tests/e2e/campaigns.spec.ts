import { readFile } from 'node:fs/promises';
import { armiesOf, PUBLISHED } from './pages/armies';
import { campaignOf } from './pages/campaign';
import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';
import { playOn, unitKeys } from './support/keyboard-player';

test('points and injuries reach the next duel, can be undone, and stay in the campaign', async ({ app }) => {
  const { page } = app;
  const [armies, play, shell, war] = [
    armiesOf(page),
    playPage(page),
    shellOf(page),
    campaignOf(page, 'Winter war'),
  ];
  await armies.addSample();
  await armies.build('Ironhand', { Speed: 5, Attack: 5, Defence: 3, Health: 10 }, ['Fighter', 'Brutal']);
  await war.start('Build points', 'Injuries');

  await test.step('a duel earns a point and an injury', async () => {
    await war.newGame('Duel');
    await play.start('Ironhand', 'Albert');
    await play.type('66531', '6641', '1111', '66611', '664');
    await expect(play.result).toContainText('Ironhand earns a build point');
    await expect(play.result).toContainText(/Albert rolls \d for injury/);
    await expectAccessible(page);
  });

  await test.step('the builder spends the point, in the campaign alone', async () => {
    await armies.open(PUBLISHED);
    await armies.select('Ironhand');
    await war.press('Spend build points');
    await shell.dialog.getByRole('spinbutton', { name: 'Defence' }).fill('4');
    await page.keyboard.press('Tab');
    await expect(shell.dialog).toContainText('16 of 16 points');
    await war.press('Use this build');
    await expect(armies.points).toContainText('15 of 15 points');
    await war.open();
    await war.newGame('Duel');
    await play.start('Ironhand', 'Albert');
    await expect(play.card('Ironhand')).toContainText(/Defence\s*4/);
  });

  await test.step('the journal undoes the point, and Ctrl+Z brings it back', async () => {
    await war.open();
    await war.press('Undo: Ironhand earns a build point');
    await expect(war.panel).toContainText('Ironhand earns a build point (undone)');
    await expectAccessible(page);
    await war.recordOf('Ironhand');
    await expect(war.next).not.toContainText('1 build point');
    await shell.undo();
    await war.recordOf('Ironhand');
    await expect(war.next).toContainText('1 build point earned');
  });

  await test.step('a note is written, edited and exported as text', async () => {
    await war.tab('Journal');
    await page.getByRole('textbox', { name: 'Note' }).fill('Snow');
    await page.getByLabel('Date').fill('2020-02-03');
    await war.press('Add the note');
    await war.press('Edit the note');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('=Deep snow');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(page.getByRole('button', { name: 'Edit the note' })).toBeFocused();
    const [file] = await Promise.all([page.waitForEvent('download'), war.press(/^Export as CSV: Journal/)]);
    expect(await readFile(await file.path(), 'utf8')).toContain("2020-02-03,note,,'=Deep snow,");
  });

  await test.step('a game is taken out and added again; the campaign is renamed and deleted', async () => {
    await war.tab('Games and events');
    await page.getByRole('listitem').filter({ hasText: 'Ironhand wins' }).getByRole('button').click();
    await expect(page.getByText('A new campaign')).toBeVisible();
    await war.press('Add an earlier game or event');
    await page.keyboard.press('Enter');
    await expect(page.getByText('A campaign of 1 game')).toBeVisible();
    await shell.menu('Winter war', 'Rename');
    await shell.dialog.getByRole('textbox').fill('Thaw');
    await page.keyboard.press('Enter');
    await shell.menu('Thaw', 'Delete');
    await expect(page.getByRole('link', { name: 'Thaw' })).toBeHidden();
    await shell.saved();
    await shell.undo();
    await expect(page.getByRole('heading', { name: 'Thaw' })).toBeVisible();
    await shell.saved();
    expect((await app.cli('check')).code).toBe(0);
  });
});

test('an army fights its next battle with what is left, until it is given replacements', async ({
  app: { page },
}) => {
  const [play, shell, war] = [playPage(page), shellOf(page), campaignOf(page, 'Border raids')];
  const figures = play.table.getByRole('button', { name: /^[A-Z] / });
  await war.start('Lasting losses');
  await war.newGame('SKIRMASH');
  await page.evaluate(() => (location.hash += '&ruleSet=skirmash&seed=1'));
  await play.start();
  const whole = await figures.count();
  await playOn(page, (seen) => (unitKeys(seen).length > 0 ? [unitKeys(seen)[0]] : undefined));
  const told = await play.result.innerText();
  const lost = [...told.matchAll(/lost (\d+) of/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  const [, side] = /^(.*) lost 5 of 5/m.exec(told);

  await war.press('Play again');
  await expect(page.getByText('It has nobody left')).toBeVisible();
  await page.getByRole('link', { name: side }).click();
  await expect(war.next).toContainText('5 short of full strength');
  await war.press('Give replacements');
  await shell.dialog
    .getByRole('button', { name: /^Lower/ })
    .first()
    .click();
  await expectAccessible(page);
  await war.press('Give them');
  await expect(war.next).toContainText('1 short of full strength');

  await war.newGame('SKIRMASH');
  await play.start();
  await expect(figures).toHaveCount(whole - lost + 4);
});
