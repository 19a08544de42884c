import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eventsOf } from './pages/events';
import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, releaseTest, test } from './support/app';

test.beforeEach(({ app }) => app.open());

test('a knockout has exact title chances, and a correction shows what it disturbs and is undone', async ({
  page,
}) => {
  const [events, shell] = [eventsOf(page), shellOf(page)];
  await events.setUp(4);
  await events.start();
  await expect(events.chances).toHaveCount(4);

  await events.press('1', '2');
  await expect(events.selected).toHaveText('Final');
  await expect(events.chances).toHaveCount(2);
  const shares = (await events.chances.allTextContents()).map((line) => Number(/([\d.]+)%/.exec(line)![1]));
  expect(shares[0]! + shares[1]!).toBeCloseTo(100, 0);
  await events.press('1');
  await expect(events.champion).toContainText('Albert');

  await events.press('ArrowLeft', '2');
  await expect(shell.dialog).toContainText('Results that would no longer count: 1');
  await expect(shell.dialog).toContainText('Albert would no longer be champion');
  await expectAccessible(page);
  await events.press('Enter');
  await events.expectDecided('2 of 3');
  await expect(events.bout('Final')).not.toContainText('Albert');
  await shell.undo();
  await expect(events.champion).toContainText('Albert');

  await shell.menu('Knockout of 4', 'Rename');
  await page.keyboard.type('Spring Cup\n');
  await shell.menu('Spring Cup', 'Delete');
  await shell.find('Open the bin');
  await page.getByRole('button', { name: 'Restore Spring Cup' }).click();
  await events.press('Escape');
  await shell.find('Spring Cup');
  await expect(events.champion).toContainText('Albert');
});

test('seeds are moved by keys and by dragging, or ordered by their odds', async ({ page }) => {
  const events = eventsOf(page);
  await events.setUp(4);
  await events.seeds.first().focus();
  await events.press('Alt+ArrowDown', 'Alt+ArrowDown');
  await expect(events.seeds.nth(2)).toContainText('Albert');
  await events.seeds.nth(2).dragTo(events.seeds.nth(1));
  await expect(events.seeds.nth(1)).toContainText('Albert');

  await page.getByRole('radio', { name: 'By rating' }).check();
  await expect(events.seeds.first()).toContainText('%');
  await expectAccessible(page);
  const lines = await events.seeds.allTextContents();
  const chances = lines.map((line) => Number(/([\d.]+)%/.exec(line)![1]));
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  await events.start();
  await expect(events.panel.getByRole('heading', { level: 3 }).first()).toHaveText(
    /[A-Z][a-z]+/.exec(lines[0]!)![0],
  );
});

test('a double knockout is played in the tracker, fought and watched', async ({ page }) => {
  const [events, play] = [eventsOf(page), playPage(page)];
  await events.setUp(5);
  await events.start('Double knockout');
  await expect(page.getByRole('region', { name: 'Losers’ bracket' })).toBeVisible();
  await events.press('p');
  await expect(play.prompt).toBeVisible();
  while (!(await play.result.isVisible())) await play.press('Space');
  await play.press('Shift+N');
  await expect(play.clock).toContainText('Turn 1');
  await page.getByRole('link', { name: 'To its event' }).click();
  await expect(events.panel).toContainText('Being played');

  await events.press('1');
  await events.goAhead();
  await events.press('Shift+A');
  await expect(events.champion).toBeVisible();
  const winner = await events.champion.getByRole('heading').textContent();
  const byCoin = (await events.panel.textContent())!.includes('on a coin');
  await events.press('w');
  await expect(play.prompt).toBeVisible();
  while (!(await play.result.isVisible())) await play.press('Space');
  await expect(play.result).toContainText(byCoin ? 'draw' : `${winner} wins`);
  await play.press('Shift+E');
  await expect(events.champion).toContainText(winner!);
});

test('a league fills its cross-table, drops and reinstates, and exports its standings', async ({ page }) => {
  const [events, shell] = [eventsOf(page), shellOf(page)];
  await events.setUp(4);
  await events.start('League');
  await events.open('Cross-table');
  const albert = page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: 'Albert' }) });
  await albert.getByRole('gridcell').nth(1).click();
  await events.press('d');
  await expect(albert).toContainText('½');

  await events.open('Standings');
  await page.getByRole('button', { name: 'Drop Albert' }).click();
  await expect(shell.dialog).toContainText('Bouts that would be walkovers: 2');
  await events.goAhead();
  await events.expectDecided('3 of 6');
  await page.getByRole('button', { name: 'Reinstate Albert' }).click();
  await expect(shell.dialog).toContainText('Walkovers that would have to be played: 2');
  await events.goAhead();
  await events.press('Shift+A');
  await events.expectDecided('6 of 6');
  await expectAccessible(page);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export as CSV' }).click();
  const lines = (await readFile(await (await saving).path(), 'utf8')).trim().split(/\r?\n/);
  expect(lines[0]).toContain('Place,Entrant,Points');
  expect(lines.slice(1).reduce((sum, line) => sum + Number(line.split(',')[2]), 0)).toBe(6);

  await page.getByRole('button', { name: 'Print', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Standings' }).click();
  await expect(page).toHaveURL(/#\/print\?event=.*what=standings/);
});

test('a Swiss event of armies takes typed results, and is paired again by hand', async ({ page }) => {
  const [events, shell] = [eventsOf(page), shellOf(page)];
  await shell.find('New event');
  await page.getByRole('combobox', { name: 'Rule set' }).selectOption('skirmash');
  await page.getByRole('checkbox', { name: 'All of Samples' }).check();
  await events.start('Swiss');
  await expect(page.getByRole('button', { name: /^Fight/ })).toHaveCount(0);
  const paired = (await events.panel.textContent())!;

  await events.press('s', 'Enter');
  await expect(shell.dialog).toContainText('Type a number for each side');
  await events.press('4', 'Tab', '1', '1', 'x', 'Enter');
  await expect(shell.dialog).toContainText('Must be a number');
  await events.press('Backspace', 'Enter');
  await expect(shell.messages).toContainText('wins 11–4');
  await expectAccessible(page);

  await shell.undo();
  await expect(events.panel).toHaveText(paired);
  while (!(await events.champion.isVisible())) await events.press('1');
  await page.getByRole('combobox', { name: 'Round' }).selectOption('Round 1');
  await page.getByRole('button', { name: /^More for/ }).click();
  await page.getByRole('menuitem', { name: 'Pair round 1 again' }).click();
  await expect(shell.dialog).toContainText('would no longer be champion');
  await events.goAhead();
  await expect(events.panel).toHaveText(paired);
});

test('two entrants are swapped in a Swiss round, and undo never loses a game in play', async ({ page }) => {
  const [events, shell] = [eventsOf(page), shellOf(page)];
  await events.setUp(5);
  await events.start('Swiss');
  await events.press('x');
  await shell.dialog.getByRole('combobox', { name: 'with' }).selectOption({ label: 'Albrecht' });
  await expect(shell.dialog).toContainText('Draft pairings that would change: 2');
  await page.getByRole('button', { name: 'Swap them' }).click();
  await expect(events.bout('Round 1, bout 1')).toHaveAccessibleName(/Albert against Albrecht/);
  await shell.undo();
  await expect(events.bout('Round 1, bout 1')).not.toContainText('Albrecht');
  await events.press('Shift+R');
  await events.expectDecided('2 of 6');
  await expect(events.selected).toHaveText('Round 2, bout 1');

  await events.press('1', 'p');
  await page.getByRole('link', { name: 'To its event' }).click();
  await expect(events.panel).toContainText('Being played');
  await shell.undo();
  await events.expectDecided('2 of 6');
  await expect(events.bout('Round 2, bout 2')).toHaveAccessibleName(/Being played/);
  await shell.go('Play');
  await expect(page.getByRole('region', { name: 'In play' })).toContainText('Swiss of 5, Round 2');
});

releaseTest(
  'in bed mode the space bar plays a whole tournament, and the window never lights up',
  async ({ page }) => {
    const events = eventsOf(page);
    await events.setUp(3);
    await events.start();
    await events.press('Shift+B');
    await expect(page.getByRole('region', { name: 'Next bout' })).toBeVisible();
    const lit = await page.evaluateHandle(() => {
      const seen = { times: 0 };
      const root = document.documentElement;
      new MutationObserver(() => (seen.times += Number(!root.hasAttribute('data-bed')))).observe(root, {
        attributes: true,
      });
      return seen;
    });
    while (!(await events.champion.isVisible())) await events.press('Space');
    expect(await lit.jsonValue()).toEqual({ times: 0 });
    await events.press('Escape');
    await events.expectDecided('2 of 2');
    await expect(page.getByRole('navigation')).toBeVisible();
  },
);

releaseTest(
  'fighting a league of 256 can be cancelled, and keeps what was fought',
  async ({ app, page, folder }) => {
    const [events, shell] = [eventsOf(page), shellOf(page)];
    const [head, ...rows] = (await readFile('tests/fixtures/duel/duel-32.tsv', 'utf8')).trim().split(/\r?\n/);
    const many = Array.from({ length: 256 }, (_, index) => rows[index % 32]!.replace('\t', ` ${index}\t`));
    await writeFile(join(folder, 'many.tsv'), [head, ...many].join('\n'));
    await app.cli('import', join(folder, 'many.tsv'));
    await app.open('#/events/new');
    await events.start('League');
    await events.press('Shift+A');
    await expect(shell.dialog).toContainText('Fighting 32,640 bouts');
    await events.press('Escape');
    await expect(shell.messages).toContainText('Stopped after');
    const fought = /Stopped after ([\d,]+)/.exec((await shell.messages.textContent())!)![1];
    await events.expectDecided(`${fought} of 32,640`);
    await events.open('Cross-table');
    await expect(page.getByRole('gridcell')).toHaveCount(32 * 32);
    await shell.undo();
    await events.expectDecided('0 of 32,640');
  },
);
