import { readFileSync } from 'node:fs';
import { armiesOf, PUBLISHED } from './pages/armies';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';
import { enter } from './support/typing';

test('the published 32 are one click from an empty library, with Androphage flagged', async ({
  app: { page },
}) => {
  const armies = armiesOf(page);
  await shellOf(page).go('Armies');
  await expect(page.getByRole('heading', { name: 'No armies yet' })).toBeVisible();
  await expectAccessible(page);
  await armies.addSample();
  await expect(armies.lines).toHaveCount(32);
  await expect(armies.lines.filter({ has: page.getByRole('img', { name: 'Illegal' }) })).toHaveText([
    /Androphage.*16\/15/s,
  ]);
  await armies.select('Androphage');
  await expect(armies.warnings).toContainText('16 of 15');
  await expect(armies.card).toContainText('1 over budget');
  await shellOf(page).go('Armies');
  await expect(page.getByRole('main')).toContainText(/32 combatants\s+·\s+1 illegal/);
});

test('a new combatant is priced as it is typed, and is there after a restart', async ({ app }) => {
  const [armies, shell] = [armiesOf(app.page), shellOf(app.page)];
  const name = '<b>Søren</b> אבג';
  await shell.go('Armies');
  await app.page.getByRole('button', { name: 'New army' }).click();
  await shell.dialog.getByRole('textbox', { name: 'Name' }).fill('Vikings');
  await app.page.keyboard.press('Enter');
  await armies.build(name, { Speed: 4, Attack: 5, Health: 8 }, ['Shooter', 'Tough']);
  await expect(armies.points).toContainText('14 of 16 points');
  await expect(armies.card).toContainText(name);
  await expect(armies.card.getByRole('img', { name: 'Health: 8' })).toBeVisible();

  await enter(armies.stat('Attack'), '7');
  await expect(armies.warnings).toContainText('Attack is 7');
  await shell.saved();
  await app.restart();
  await app.open();
  await armies.open('Vikings');
  await expect(armies.name).toHaveValue(name);
  await expect(armies.points).toContainText('16 of 16 points');
});

test('a roster is worked by keyboard alone', async ({ app: { page } }) => {
  const armies = armiesOf(page);
  await armies.addSample();
  await armies.roster.focus();
  for (const key of ['ArrowDown', 'Alt+ArrowUp', 'd']) await page.keyboard.press(key);
  await expect(armies.name).toBeFocused();
  await page.keyboard.type('Copy of nd');
  await expect(armies.lines).toContainText(['Albrecht', 'Copy of nd', 'Albert']);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Delete');
  await expect(armies.name).toHaveValue('Albert');
  await expect(armies.lines).toHaveCount(32);
  await page.keyboard.press('/');
  await page.keyboard.type('fighter vampiric');
  await expect(armies.lines).toContainText(['Vlad']);
  await expect(armies.line('Albert')).toBeHidden();
  await page.keyboard.press('Escape');
  await page.keyboard.press('f');
  await expect(page).toHaveURL(/#\/play\/new\?ruleSet=duel&a=[\w-]+$/);
});

test('a combatant is dragged to another place', async ({ app: { page } }) => {
  const armies = armiesOf(page);
  await armies.addSample();
  await armies.line('Albert').dragTo(armies.line('Androphage'));
  await expect(armies.lines.nth(2)).toContainText('Albert');
});

test('editing a copied army leaves the original alone', async ({ app: { page } }) => {
  const [armies, shell] = [armiesOf(page), shellOf(page)];
  await armies.addSample();
  await shell.menu(PUBLISHED, 'Duplicate');
  await expect(shell.title).toHaveText(`${PUBLISHED} (2)`);
  await enter(armies.stat('Speed'), '5');
  await armies.open(PUBLISHED);
  await expect(armies.stat('Speed')).toHaveValue('2');
});

test('what is deleted waits in the bin, and comes back whole', async ({ app }) => {
  const [armies, shell] = [armiesOf(app.page), shellOf(app.page)];
  await armies.addSample();
  await shell.menu('Albert', 'Delete');
  await shell.menu(PUBLISHED, 'Delete');
  await expect(shell.dialog).toContainText('31 combatants');
  await shell.dialog.getByRole('button', { name: 'Move to the bin' }).click();
  await shell.saved();
  await app.open('#/armies');
  await app.page.getByRole('button', { name: 'Bin (2)' }).click();
  await shell.dialog.getByRole('button', { name: `Restore ${PUBLISHED}` }).click();
  await shell.dialog.getByRole('button', { name: 'Restore Albert' }).click();
  await shell.dialog.getByRole('button', { name: 'Close' }).click();
  await armies.open(PUBLISHED);
  await expect(armies.lines).toHaveCount(32);
});

test('the chance against the stable is exact, and follows each edit', async ({ app: { page } }) => {
  const armies = armiesOf(page);
  const rows = readFileSync('tests/fixtures/duel/duel-odds.tsv', 'utf8')
    .split('\n')
    .map((row) => row.split('\t'));
  const wins = rows.filter(([first]) => first === 'Albert').map((row) => Number(row[2]));
  const exact = `${((100 * wins.reduce((sum, win) => sum + win)) / 31).toFixed(1)}% to win`;
  await armies.addSample();
  await expect(armies.prospects).toContainText(exact);
  await armies.prospects.getByRole('button', { name: 'Show all 31' }).click();
  await expect(armies.prospects.getByRole('link')).toHaveCount(31);
  await expectAccessible(page);
  await enter(armies.stat('Health'), '99');
  await expect(armies.prospects).toContainText('Albert has Health 99');
  await enter(armies.stat('Health'), '10');
  await expect(armies.prospects).toContainText(exact);
});

test('the same editor serves the joust, which has no points', async ({ app: { page } }) => {
  const armies = armiesOf(page);
  await armies.addSample('Knights of the lists');
  await page.keyboard.press('n');
  await expect(armies.card).toContainText('New knight');
  await expect(armies.points).toBeHidden();
  await expectAccessible(page);
});

test('twins in a stable are each listed as an opponent', async ({ app: { page } }) => {
  const [armies, shell] = [armiesOf(page), shellOf(page)];
  await shell.find('import');
  const rows = ['Name,SP,AT,DF,HL,Class', 'Ajax,4,4,4,10,Fight', ...Array(2).fill('Guard,3,3,3,10,Shoot')];
  await shell.dialog.getByRole('textbox', { name: 'paste' }).fill(rows.join('\n'));
  await shell.dialog.getByRole('button', { name: 'Preview' }).click();
  await shell.dialog.getByRole('button', { name: 'Import 3 combatants' }).click();
  await expect(armies.prospects.getByRole('link')).toHaveText(['Guard', 'Guard']);
});
