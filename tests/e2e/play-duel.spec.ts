import { readFile } from 'node:fs/promises';
import { armiesOf } from './pages/armies';
import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';

/** Albert, a Shooter, against Albrecht, who is faster and runs into contact on his second turn. */
async function duel(page) {
  const play = playPage(page);
  await play.setUp('duel');
  await page.getByRole('button', { name: 'Add The published 32' }).click();
  await play.start('Albert', 'Albrecht');
  return play;
}

test('typed dice are read, shown with their working, and move the exact chances', async ({ app }) => {
  const play = await duel(app.page);
  await expect(play.chances).toHaveAccessibleName('Albert 4.2%, Albrecht 95.8%');
  await expect(play.asked).toContainText('Albrecht throws 4 dice to hit: 3+');
  await play.type('6421', '65');
  await expect(play.log).toContainText('Albert loses 3 Health, leaving 7');
  await expect(play.card('Albert').getByRole('img', { name: 'Health: 7 of 10' })).toBeVisible();
  await expect(play.chances).not.toHaveAccessibleName('Albert 4.2%, Albrecht 95.8%');
});

test('dice that cannot be are refused with the reason, and what was typed stays', async ({ app }) => {
  const play = await duel(app.page);
  await play.type('642');
  await expect(play.prompt.getByRole('alert')).toHaveText('That is 3 of 4 dice.');
  await play.type('7');
  await expect(play.prompt.getByRole('alert')).toContainText('cannot be a 7');
  await expect(play.dice).toHaveValue('6427');
});

test('keys typed straight after a roll are not lost when it is saved', async ({ app }) => {
  const play = await duel(app.page);
  await play.press('6', '6', '6', '6', 'Enter', '5');
  // It says Saving until the roll is on disk.
  await expect(shellOf(app.page).saveState()).toHaveText('Editing');
  await expect(play.dice).toHaveValue('5');
});

test('undo, redo and the history move through the game, and a line that was left comes back', async ({
  app,
}) => {
  const { page } = app;
  const play = await duel(page);
  await play.type('6666', '4444');
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveAttribute('title', /4 4 4 4/);
  await play.press('ControlOrMeta+z');
  await expect(play.asked).toContainText('to damage');
  await play.press('ControlOrMeta+Shift+z');
  await expect(play.log).toContainText('leaving 6');

  await play.press('Shift+H');
  await page.getByRole('button', { name: 'The start of the game' }).click();
  await play.type('1111');
  await expect(play.log).not.toContainText('leaving 6');
  await play.press('Shift+H');
  await page.getByRole('button', { name: 'Bring back' }).click();
  await expect(play.log).toContainText('leaving 6');
});

test('any value can be corrected at a prompt, and the log says so', async ({ app }) => {
  const { page } = app;
  const play = await duel(page);
  await play.press('Shift+C');
  await page.getByRole('group', { name: 'Albert' }).getByRole('spinbutton', { name: 'Health' }).fill('1');
  await play.press('Enter');
  await expect(play.log).toContainText('Corrected by hand: Albert, Health, from 10 to 1');
  await play.type('3111', '4');
  await expect(play.result).toContainText('Albrecht wins');
});

test('both knocked out by hand is a draw', async ({ app: { page } }) => {
  const play = await duel(page);
  await play.press('Shift+C');
  for (const side of [0, 1]) await page.getByRole('spinbutton', { name: 'Health' }).nth(side).fill('0');
  await play.press('Enter');
  await expect(play.result).toContainText('A draw');
  await expect(play.log).toContainText('Albert, Health, from 10 to 0; Albrecht, Health, from 8 to 0');
});

test('a game runs to its end, is listed, replays, and gives a report', async ({ app }) => {
  const { page } = app;
  const play = await duel(page);
  await play.press('Shift+E');
  const outcome = await play.result.getByRole('heading').innerText();

  const saving = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Battle report' }).click();
  await page.getByRole('button', { name: 'Save as' }).click();
  await page.getByRole('menuitem', { name: 'Plain text' }).click();
  expect(await readFile(await (await saving).path(), 'utf8')).toContain(`Result: ${outcome}`);

  await play.saved();
  await app.open('#/play');
  await expect(page.getByRole('region', { name: 'Finished' })).toContainText(outcome);
  await page.getByRole('link', { name: 'Replay' }).click();
  await expect(play.card('Albert').getByRole('img', { name: 'Health: 10 of 10' })).toBeVisible();
  await play.press('ArrowRight');
  await expect(play.log.getByRole('heading')).toHaveText(['Turn 1: Albrecht']);
  await play.press('ControlOrMeta+z', 'Escape');
  await expect(play.result).toContainText(outcome);
});

test('in bed mode the space bar does the next thing, through to the next game', async ({ app }) => {
  const { page } = app;
  const play = await duel(page);
  await play.press('Shift+B');
  await expect(page.getByRole('navigation')).toBeHidden();
  while (!(await play.result.isVisible())) await play.press('Space');
  await play.press('Space');
  await expect(play.clock).toContainText('Turn 1');
  await play.press('Escape');
  await expect(page.getByRole('navigation')).toBeVisible();
});

test('a long name leaves both sides in view in bed mode', async ({ app: { page } }) => {
  const [armies, play] = [armiesOf(page), playPage(page)];
  const name = 'Sir Reginald of the Endless Titles, '.repeat(3).trim();
  await armies.addSample();
  await armies.name.fill(name);
  await play.setUp('duel');
  await play.start(name, 'Albrecht');
  await play.press('Shift+B');
  await expect(play.table.getByRole('heading', { name: 'Albrecht' })).toBeVisible();
  await expect(play.chances).toBeVisible();
  expect(await play.table.evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
});

test('a joust remembers wins', async ({ app }) => {
  const { page } = app;
  const play = playPage(page);
  await play.setUp('joust');
  await page.getByRole('button', { name: /^Add / }).click();
  await expectAccessible(page);
  await play.start();
  await play.type('5', '2');
  await expect(play.result).toContainText('The Red Knight wins');
  await play.press('Shift+N');
  await expect(play.asked).toContainText('adds 1 for past wins');
});

test('the dice tray throws any dice, into the log', async ({ app }) => {
  const { page } = app;
  const play = await duel(page);
  await play.press('Shift+D', '7', 'Enter');
  await expect(page.getByRole('dialog').getByRole('status').getByRole('img')).toHaveCount(7);
  await play.press('Escape');
  await expect(play.log).toContainText('Dice tray: 7D6');
  await play.press('ControlOrMeta+z');
  await expect(play.log).not.toContainText('Dice tray');
});

test.describe('west of Greenwich', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test("an evening's report bears that evening's date", async ({ app: { page } }) => {
    await page.clock.setFixedTime('2031-03-05T04:00:00Z');
    const play = await duel(page);
    await play.press('Shift+E');
    const saving = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Battle report' }).click();
    await page.getByRole('button', { name: 'Save as' }).click();
    await page.getByRole('menuitem', { name: 'Plain text' }).click();
    expect(await readFile(await (await saving).path(), 'utf8')).toContain('Begun: 4 March 2031');
  });
});

test('asking twice for a rematch starts one', async ({ app }) => {
  const play = await duel(app.page);
  await play.press('Shift+E');
  await play.result
    .getByRole('button', { name: 'Play again' })
    .evaluate((again) => [again.click(), again.click()]);
  await expect(play.prompt).toBeVisible();
  await play.saved();
  expect(JSON.parse((await app.cli('check', '--json')).stdout).games).toBe(2);
});
