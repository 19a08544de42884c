import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withInitials } from '#shared/base/fields';
import { SKIRMASH_OPTIONS } from '#shared/games/skirmash/options';
import { SAMPLE_TEAMS, simulate } from '#shared/games/skirmash/studies/simulation';
import { playPage } from './pages/play';
import { expect, releaseTest, test } from './support/app';

const PLAYED = { timeout: 60_000 };

const statusOf = (page) => page.getByRole('tabpanel').getByRole('status');
const exhibit = (page, name) => page.getByRole('region', { name, exact: true });
const countsIn = (region) => region.getByRole('table', { name: 'Results' }).locator('td.figure');

async function exported(page, region, folder) {
  const download = page.waitForEvent('download');
  await region.getByRole('button', { name: 'Export as CSV' }).click();
  const file = join(folder, 'exported.csv');
  await (await download).saveAs(file);
  return readFile(file, 'utf8');
}

test('a match is set up, compared under two sets of rules, exported and kept, and agrees with the command line', async ({
  app,
  page,
  folder,
}) => {
  const file = join(folder, 'Rangers.csv');
  await writeFile(file, 'Name,Manoeuvre,Combat,Stamina,Count\nRanger,4,2,2,3\nOgre,2,5,5,1');
  await app.cli('import', file);
  await app.open('#/lab/matches?games=10');
  const [a, b] = ['A', 'B'].map((letter) => page.getByRole('group', { name: `Side ${letter}` }));
  await expect(a.getByRole('textbox')).toHaveValue('M4C2S2x3,M2C5S5x1');
  await expect(page.getByText('The sides should be equal')).toBeVisible();

  await b.getByRole('textbox').fill('1/5/1x4');
  await page.keyboard.press('Enter');
  await expect(b.getByRole('alert')).toContainText('Label the stats, as in M1C5S1.');
  await expect(page.getByRole('table')).toHaveCount(0);
  await b.getByRole('textbox').fill('m3 c3 s3 x4');
  await page.keyboard.press('Enter');
  await b.getByRole('combobox', { name: 'Bot' }).selectOption('Random');
  await page.getByRole('combobox', { name: 'Table' }).selectOption('The Downs');
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('7');
  await page.keyboard.press('Enter');
  await page.getByRole('combobox', { name: 'Other rules' }).selectOption('Berserker: on');
  await expect(statusOf(page)).toHaveText('All 20 games are played.', PLAYED);
  // These go on from the first ten.
  await page.getByRole('combobox', { name: 'Games' }).selectOption('50');
  await expect(statusOf(page)).toHaveText('All 100 games are played.', PLAYED);

  const rival = exhibit(page, 'Berserker: on');
  await expect(rival).toContainText('Simulated');
  const command = await rival.getByRole('button', { name: 'Copy as a command' }).getAttribute('title');
  expect(command).toBe(
    'sandtable skirmash simulate --bots greedy,random --sides M4C2S2x3,M2C5S5x1 M3C3S3x4 --table downs --games 50 --seed 7 --rule berserker=on',
  );
  const { win, loss, draw } = JSON.parse((await app.cli(...command.split(' ').slice(1), '--json')).stdout);
  await expect(countsIn(rival)).toHaveText([win, loss, draw].map(String));
  expect(await exported(page, rival, folder)).toContain(`Won by Rangers,${win},50,${win / 50},`);

  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.reload();
  await expect(countsIn(rival)).toHaveText([win, loss, draw].map(String));
  expect(workers).toEqual([]);
});

releaseTest(
  'Cancel keeps the games played, more of them narrow the error, and one can be watched',
  async ({ app, page }) => {
    await app.open('#/lab/matches?games=40000');
    const result = exhibit(page, 'Standard rules');
    const error = async () => Number(/within\s+([\d.]+)/.exec(await result.innerText())[1]);
    await expect(result).toBeVisible(PLAYED);
    await page.getByRole('button', { name: 'Cancel' }).press('Enter');
    await expect(statusOf(page)).toContainText('Stopped after');
    const games = /after ([\d,]+)/.exec(await statusOf(page).innerText())[1].replace(',', '');
    const flags = ['--bots', 'greedy,greedy', '--sides', 'steady', 'reckless', '--seed', '1', '--json'];
    const counts = JSON.parse((await app.cli('skirmash', 'simulate', '--games', games, ...flags)).stdout);
    await expect(countsIn(result)).toHaveText(Object.values(counts).map(String));

    const before = await error();
    await expect(page.getByRole('button', { name: 'Play on' })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect.poll(error, PLAYED).toBeLessThan(before);

    await page.getByRole('spinbutton', { name: 'Game number' }).fill('4');
    await page.getByRole('button', { name: 'Watch it' }).click();
    await page.getByRole('combobox', { name: 'Pace' }).selectOption('instant');
    const options = withInitials(SKIRMASH_OPTIONS);
    const match = { bots: ['greedy', 'greedy'], teams: [SAMPLE_TEAMS], options, table: 'fair', seed: 1 };
    const { win, kills } = simulate(match, 3, 4);
    const ending = playPage(page).result;
    await expect(ending).toContainText(`${SAMPLE_TEAMS[1 - win].name} (sample) wins`, PLAYED);
    await expect(ending).toContainText(new RegExp(`${Math.max(...kills)}\\D+${Math.min(...kills)}`));
  },
);

test('a match that was stopped goes on from there when fewer games are asked for', async ({ app, page }) => {
  await app.open('#/lab/matches?games=40000');
  const counts = countsIn(exhibit(page, 'Standard rules'));
  await expect(counts).toHaveCount(3, PLAYED);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(statusOf(page)).toContainText('Stopped after');
  const stopped = await counts.allInnerTexts();
  // Workers that never answer play no more games.
  await page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
  await page.getByRole('combobox', { name: 'Games' }).selectOption('10,000');
  await expect(page.getByRole('progressbar', { name: 'Playing 10,000 games' })).toBeVisible();
  await expect(counts).toHaveText(stopped);
});

test('a side that is edited is played afresh, and its faults are flagged', async ({ app, page, folder }) => {
  const file = join(folder, 'Odd.csv');
  await writeFile(file, 'Name,Manoeuvre,Combat,Stamina,Count\nStatue,0,2,2,5');
  await app.cli('import', file);
  await app.open('#/lab/matches?games=10');
  await expect(page.getByRole('tabpanel')).toContainText('Odd: Manoeuvre is 0, and plays as 1.');
  await expect(statusOf(page)).toHaveText('All 10 games are played.', PLAYED);
  await page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
  const figures = page.getByRole('group', { name: 'Side A' }).getByRole('textbox');
  await figures.fill('M2C2S2x5');
  await figures.press('Enter');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(exhibit(page, 'Standard rules')).toBeHidden();
});

releaseTest(
  'the Stamina study plays its round robins, and a pairing agrees with the command line',
  async ({ app, page, folder }) => {
    await app.open('#/lab/stamina?games=10&figures=3&manoeuvre=4&combat=2&table=open&seed=3');
    await expect(statusOf(page)).toHaveText('All 440 games are played.', PLAYED);
    await expect(page.getByRole('table')).toHaveCount(5);

    const flags = '--bots greedy,greedy --sides M4C2S2x3 M4C2S5x3 --table open --games 10 --seed 325 --json';
    const { stdout } = await app.cli('skirmash', 'simulate', ...flags.split(' '), '--rule', 'berserker=on');
    const { win, loss, draw } = JSON.parse(stdout);
    const csv = await exported(page, exhibit(page, 'Berserker'), folder);
    expect(csv).toContain(`\n2,5,${win},${loss},${draw},`);
    expect(csv).toContain(`\n5,2,${loss},${win},${draw},`);
  },
);
