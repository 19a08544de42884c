import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { labOf } from './pages/lab';
import { rulesOf } from './pages/rules';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';
import { enter } from './support/typing';

const region = (page: Page, name: string) => page.getByRole('region', { name });
const pick = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });

async function exported(page: Page, name: string): Promise<string[]> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: `Export as CSV: ${name}` }).click();
  return (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
}

test("the duel's studies, from a pairing to a better build", async ({ app, folder, page }) => {
  test.slow();
  const lab = labOf(page);
  const file = join(folder, 'mine.csv');
  const rows = [
    'Albert,2,4,3,10,"Shoot, Skilled, Strong, Knockback"',
    'Ankh,5,2,2,10,"Fight, Dodger, Brutal, Counter"',
    '=Kodiak,5,5,5,10,Fight',
  ];
  await writeFile(file, ['Name,SP,AT,DF,HL,Class', ...rows].join('\n'));
  await app.cli('import', file);
  await app.open('#/lab');

  await test.step('one fight', async () => {
    await lab.cell('Albert', 'Ankh').click();
    expect(await exported(page, 'Pairings')).toContainEqual(expect.stringMatching(/^'=Kodiak,Albert,0\.9/));
    await expect(page).toHaveURL(/a=.*b=/);
    await page.getByRole('link', { name: 'Its length and the Health left' }).click();
    await expect(region(page, 'Chances').getByRole('img')).toHaveAccessibleName(
      /Albert wins 65.7%.*Ankh wins 34.3%/,
    );
    await expect(region(page, 'How long it runs')).toContainText('16.9 turns on average');
    await region(page, 'Health left').getByText('As a table').click();
    await expectAccessible(page);
    await page.goBack();
    await expect(lab.selected).toHaveText('66');
  });

  await test.step('changes', async () => {
    await lab.open('Changes');
    const best = page.getByRole('table').getByRole('row').nth(1);
    const promised = await best.getByRole('cell').nth(1).innerText();
    const present = page.getByText('to win, as it stands').locator('..');
    const before = (await present.textContent())!;
    await best.getByRole('button', { name: /^Apply/ }).click();
    await expect(present).toContainText(promised);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(present).toHaveText(before);
  });

  await test.step('worth', async () => {
    await lab.open('Worth');
    await expect(region(page, 'Special rules').getByRole('rowheader')).toHaveCount(13);
    expect((await exported(page, 'Classes'))[0]).toBe(
      "Class,Mean gain,Worth in points,Price,Albert,Ankh,'=Kodiak",
    );
  });

  await test.step('two sets of rules', async () => {
    await rulesOf(page).addHouseRules('Marksmen', { 'Shooter: hits on': 2 });
    await shellOf(page).go('Lab');
    await lab.open('Compare rules');
    await expect(region(page, 'Side by side')).toContainText(/Shooter: hits on\s*5\+\s*2\+/);
    await expect(region(page, 'Who gains and who loses').getByRole('row').nth(1)).toContainText(
      /Albert.*\+\d/s,
    );
    await expectAccessible(page);
    await pick(page, 'B, to compare').selectOption('Rushdown at range: Charges');
    await page.reload();
    await expect(region(page, 'Who gains and who loses')).toContainText("Nobody's chances change");
  });
});

test("SKIRMASH's table of attacks needs no armies", async ({ app, page }) => {
  await app.open('#/lab');
  await page.getByRole('link', { name: 'SKIRMASH' }).click();
  await expect(page.getByRole('rowheader', { name: /^M\d C\d$/ })).toHaveCount(25);
  await pick(page, 'Attack').selectOption('Melee');
  await expect(page.getByTitle('C3 against C3 S2')).toHaveText('50');
  await pick(page, 'Attackers').selectOption('The Steady (sample)');
  await pick(page, 'Show').selectOption('Mean wounds');
  await page.reload();
  await expect(page.getByTitle('Trooper against C3')).toHaveText('1.50');
  expect((await exported(page, 'Mean wounds'))[0]).toBe('Attacker,C1,C2,C3,C4,C5');
});

test('the calculator has every attack, takes profiles, and keeps its numbers', async ({ app, page }) => {
  test.slow();
  const figures = page.getByRole('main').getByRole('status');
  await app.open('#/lab/calculator');
  await expect(figures).toContainText(/1\.00\s*damage on average\s*70\.4%/);
  await pick(page, 'Take the attacker from').selectOption('Kodiak');
  await expect(figures).toContainText('1.67');
  await enter(page.getByRole('spinbutton', { name: 'Attack', exact: true }), '6');
  await expect(pick(page, 'Take the attacker from')).toHaveValue('');
  await page.reload();
  await expect(figures).toContainText('2.00');
  expect((await exported(page, 'The chance of each result')).length).toBe(8);

  for (const game of await pick(page, 'Rule set').getByRole('option').allInnerTexts()) {
    await pick(page, 'Rule set').selectOption(game);
    for (const attack of await pick(page, 'Attack or roll').getByRole('option').allInnerTexts()) {
      await pick(page, 'Attack or roll').selectOption(attack);
      await expect(page.getByRole('button', { name: `${game}, ${attack}` })).toBeVisible();
    }
  }
});

test('the calculator has the attacks of a home-made rule set', async ({ app, page }) => {
  await app.open('#/rules/new');
  await page.getByRole('button', { name: /Phased skirmish/ }).click();
  await shellOf(page).find('Odds: Melee Phased');
  await expect(page.getByRole('main').getByRole('status')).toContainText('1.50');
  await pick(page, 'Take the attacker from').selectOption({ label: 'Brute' });
  await expect(page.getByRole('main').getByRole('status')).toContainText('2.00');
});
