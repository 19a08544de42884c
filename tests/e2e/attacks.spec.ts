import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';

test("a roster's units are studied in the Lab, and attack each other in a game", async ({
  app,
  page,
  folder,
}) => {
  const roster = readFileSync('tests/fixtures/rosters/rifle-clash.ros', 'utf8')
    .replace('Test Game', 'Warhammer 40,000 10th Edition')
    .replaceAll('Re-roll ones while on an objective.', 'Better at the Hit roll.');
  writeFileSync(join(folder, 'trial.ros'), roster);
  await app.cli('import', join(folder, 'trial.ros'));

  await app.open('#/lab/matchups');
  const cell = page.getByTitle('Line Squad against Horde').getByRole('button');
  const before = await cell.innerText();
  await cell.click();
  await page.getByRole('group', { name: 'Not applied' }).getByRole('button', { name: 'Hold Fast' }).click();
  const effect = page.getByRole('textbox', { name: 'Its effect on an attack' });
  await effect.fill('+1 to hit');
  await effect.press('Enter');
  await expect(page.getByRole('list', { name: 'Weapons used' })).toContainText('6 attacks · hit 2+');
  await expect(cell).not.toHaveText(before);

  await app.open('#/play/new?ruleSet=score-sheet');
  for (const player of [1, 2])
    await page.getByLabel(`Army of player ${player}`).selectOption({ label: 'Trial' });
  await page.getByRole('button', { name: 'Start the game' }).click();
  const attack = page.getByRole('button', { name: 'Attack' });
  await attack.click();
  await page.getByRole('spinbutton', { name: 'Models slain' }).fill('3');
  await page.getByRole('button', { name: 'Apply the result' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await attack.click();
  await expect(page.getByRole('dialog')).toContainText('Models slain, of 2');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+z');
  await attack.click();
  await expect(page.getByRole('dialog')).toContainText('Models slain, of 5');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Your dice' })).toBeVisible();
});
