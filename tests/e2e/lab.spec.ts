import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { armiesOf } from './pages/armies';
import { labOf } from './pages/lab';
import { rulesOf } from './pages/rules';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { type App, expect, releaseTest, test } from './support/app';

/** Imports combatants, given as rows of CSV, and opens the Lab on them. */
async function study(app: App, folder: string, rows: string[]) {
  const file = join(folder, 'mine.csv');
  await writeFile(file, ['Name,SP,AT,DF,HL,Class', ...rows].join('\n'));
  expect((await app.cli('import', file)).code).toBe(0);
  await app.open('#/lab');
}

test('from an empty library to the whole table, by keyboard, and on to a fight', async ({ app }) => {
  const { page } = app;
  const lab = labOf(page);
  await lab.addSample();
  await expect(lab.names).toHaveCount(32);
  await expect(lab.cell('Templar', 'Xerxes')).toBeInViewport({ ratio: 0.9 });
  await expect(lab.cell('Hudde', 'Jedediah')).toBeInViewport({ ratio: 0.9 });
  await expect(lab.names.last()).toBeInViewport({ ratio: 0.9 });

  await lab.order.selectOption('Name');
  await lab.selected.focus();
  for (const key of ['Control+Home', 'ArrowRight', 'ArrowRight', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(lab.cell('Albert', 'Ankh')).toBeFocused();
  await expect(lab.selected).toHaveText('66');
  await expect(lab.pairing.getByRole('definition')).toHaveText(['65.7%', '0.0%', '34.3%', '16.9 turns']);

  await page.keyboard.press('s');
  await expect(lab.names.last()).toContainText('Jedediah');
  await expect(lab.cell('Albert', 'Ankh')).toBeFocused();

  const link = await lab.pairing.getByRole('link', { name: 'Fight it' }).getAttribute('href');
  expect(link).toMatch(/^#\/play\/new\?ruleSet=duel&a=[\w-]+&b=[\w-]+$/);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL((url) => url.hash === link);
});

test('the ranking sorts, and flags who is over budget', async ({ app }) => {
  const lab = labOf(app.page);
  await lab.addSample();
  await lab.open('Ranking');
  const rows = lab.ranking.getByRole('row');
  await expect(rows.nth(1)).toContainText(/Templar.*91\.7%.*31 of 31/s);
  await expect(rows.filter({ hasText: '1 over budget' })).toContainText(['Androphage']);
  await lab.ranking.getByRole('button', { name: 'Wins' }).click();
  await expect(rows.nth(1).getByRole('rowheader')).toContainText('Jedediah');
});

test('house rules change the odds, and go with the link to a fight', async ({ app }) => {
  const { page } = app;
  const [lab, rules] = [labOf(page), rulesOf(page)];
  await rules.addHouseRules('No swaps', {});
  await rules.editor.getByRole('radio', { name: 'Nobody' }).check();
  await lab.addSample();
  await lab.cell('Albert', 'Antiope').click();
  await expect(lab.pairing.getByRole('definition').first()).toHaveText('1.2%');
  await lab.houseRules.selectOption('No swaps');
  await expect(lab.pairing.getByRole('definition').first()).toHaveText('4.1%');
  await expect(lab.pairing.getByRole('link', { name: 'Fight it' })).toHaveAttribute('href', /houseRules=/);
});

test('every view passes axe', async ({ app, folder }) => {
  const { page } = app;
  const lab = labOf(page);
  await shellOf(page).go('Lab');
  await expect(page.getByRole('heading', { name: 'No stable to study' })).toBeVisible();
  await expectAccessible(page);
  // Their odds reach both ends of the scale of colours.
  await study(app, folder, ['Giant,5,5,6,10,Fight', 'Ann,3,3,3,10,Shoot', 'Runt,1,1,1,2,Fight']);
  await expect(lab.grid).toBeVisible();
  await expectAccessible(page);
  await lab.open('Ranking');
  await expect(lab.ranking).toBeVisible();
});

releaseTest('a stable of more than 64 is shown a block at a time', async ({ app, folder }) => {
  const lab = labOf(app.page);
  await study(
    app,
    folder,
    Array.from({ length: 70 }, (_, n) => `Orc ${n + 1},1,1,1,${1 + (n % 3)},Fight`),
  );
  await expect(lab.names).toHaveCount(64);
  await lab.order.selectOption('Name');
  await app.page.getByRole('combobox', { name: 'Rows' }).selectOption('65 to 70');
  await expect(lab.names).toHaveCount(6);
  await expect(lab.pairing).toContainText('Orc 65');
});

test('long work can be cancelled, and the next question is still answered', async ({ app, folder }) => {
  const { page } = app;
  // Minutes of work on any machine, so it cannot finish before Cancel is pressed.
  const titan = '"Shoot, Vampiric, Knockback, Poison, Stun, Counter, Explosive"';
  await study(
    app,
    folder,
    Array.from({ length: 60 }, (_, n) => `Titan ${n},1,9,2,60,${titan}`),
  );
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Work them out' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();

  await armiesOf(page).addSample();
  await shellOf(page).go('Lab');
  await page.getByRole('combobox', { name: 'Stable' }).selectOption('The published 32');
  await expect(labOf(page).names).toHaveCount(32);
});

test('a combatant too large to solve is named', async ({ app, folder }) => {
  await study(app, folder, ['Ann,3,3,3,10,Fight', 'Dragon,3,3,3,80,Fight']);
  await expect(app.page.getByText('Dragon has Health 80, and exact odds go up to 60.')).toBeVisible();
});
