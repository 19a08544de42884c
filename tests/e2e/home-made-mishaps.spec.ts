import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { armiesOf } from './pages/armies';
import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';

const twins = (part) => ['a', 'b'].map((id) => ({ id, ...part }));
const CARELESS = {
  version: 1,
  name: 'Careless',
  counters: twins({ name: 'Luck' }),
  attacks: twins({ name: 'Shoot', rolls: [{ id: 'hit', dice: '1' }] }),
  limits: twins({ min: 2 }),
};
const ARMY = {
  format: 'sandtable-army',
  version: 1,
  ruleSet: 'home-made',
  definition: CARELESS,
  name: 'Strays',
  colour: '#9c2f24',
  houseRules: null,
  profiles: [{ name: 'Stray', stats: {} }],
  units: [{ name: '', members: [{ profile: 0, count: 1 }] }],
};

test('a rule set whose parts share names is imported and read, and played from the bin', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const [shell, play] = [shellOf(page), playPage(page)];
  const file = join(folder, 'strays.sandtable-army');
  await writeFile(file, JSON.stringify(ARMY));
  await shell.find('import');
  await shell.dialog.locator('input[type=file]').setInputFiles(file);
  await expect(shell.dialog).toContainText('An army has 2 to 10 units');
  await shell.dialog.getByRole('button', { name: /^Import/ }).click();
  await expect(shell.title).toHaveText('Strays');

  await shell.go('Rules');
  await page.getByRole('link', { name: 'Careless', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Shoot' })).toHaveCount(2);
  await shell.menu('Careless', 'Delete…');
  await shell.dialog.getByRole('button', { name: 'Move to the bin' }).click();

  await armiesOf(page).open('Strays');
  await page.getByRole('main').getByRole('link', { name: 'Play' }).click();
  await expect(page.getByRole('radio', { name: 'Careless' })).toBeChecked();
  await play.start('Strays', 'Strays');
  await expect(play.table.getByText('Luck')).toHaveCount(4);
});
