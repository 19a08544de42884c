import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { labOf } from './pages/lab';
import { expect, test } from './support/app';

const STABLE = 'Name,SP,AT,DF,HL,Class\nKodiak,5,5,5,10,Fighter\nArcher,5,5,5,10,Shooter';

test('a search is cancelled, pinned, proved, exported and kept, and its best joins the stable', async ({
  app,
  page,
  folder,
}) => {
  const file = join(folder, 'mine.csv');
  await writeFile(file, STABLE);
  await app.cli('import', file);
  await app.open('#/lab');
  await labOf(page).open('Best build');
  const rows = page.getByRole('table').locator('tbody tr');
  const proof = page.getByRole('tabpanel').getByRole('status');

  await expect(page.getByText('among the 747,321 builds')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(proof).toContainText('Not proved');
  await expect(page.getByRole('heading', { name: 'The best so far' })).toBeVisible();
  await page.getByRole('button', { name: 'Go on searching' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();

  await page.getByRole('combobox', { name: 'Class' }).selectOption('Shooter');
  for (const [rule, pin] of [
    ['Poison', 'With'],
    ['Stun', 'With'],
    ['Vampiric', 'Without'],
  ])
    await page.getByRole('radiogroup', { name: rule }).getByRole('radio', { name: pin, exact: true }).check();
  await expect(proof).toHaveText('Proved: these are the best 10, in order.', { timeout: 60_000 });

  // Threads and web workers come to the same list.
  const pins = ['--class', 'shooter', '--with', 'poison,stun', '--without', 'vampiric'];
  const { builds } = JSON.parse((await app.cli('duel', 'best', file, '--json', ...pins)).stdout);
  await expect(rows).toContainText(builds.map(({ win }) => `${(100 * win).toFixed(2)}%`));
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export as CSV' }).click();
  const exported = join(folder, 'best.csv');
  await (await download).saveAs(exported);
  expect(await readFile(exported, 'utf8')).toContain(`${builds[0].win},yes`);
  const { profiles } = JSON.parse((await app.cli('import', exported, '--dry-run', '--json')).stdout);
  expect(profiles.map(({ legal, cost, budget }) => legal && cost === budget)).toEqual(Array(10).fill(true));

  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.reload();
  await expect(proof).toContainText('Proved');
  expect(workers).toEqual([]);

  await page.getByRole('button', { name: 'Add build 1 to the stable' }).press('Enter');
  await expect(rows.first().getByRole('button', { name: 'Challenger' })).toBeFocused();
  await page.getByRole('button', { name: 'Search again' }).click();
  await expect(page.getByText(/against the\s+3 combatants/)).toBeVisible();
  await labOf(page).open('Ranking');
  await expect(page.getByRole('row', { name: /Challenger/ }).first()).toBeVisible();
});
