import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { eventsOf } from '../e2e/pages/events';
import { playPage } from '../e2e/pages/play';
import { ruleEditorOf } from '../e2e/pages/rule-editor';
import { tablePage } from '../e2e/pages/table';
import { playOn, type Seen } from '../e2e/support/keyboard-player';
import { inProject } from '../e2e/support/processes';
import { expect, picture, test } from './camera';

const click = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).first().click();

const PLAYERS = `Ann, Harbour Watch
Bo, Reef Raiders
Cy, Hired Hands
Di, Reef Raiders
Ed, Reef Raiders
Flo, Hired Hands
Gus, Harbour Watch
Hal, Harbour Watch`;

test('club night', async ({ app, page }) => {
  const events = eventsOf(page);
  /** Types the scores of the selected game, after which the next is selected. */
  async function score(first: number, second: number) {
    await events.press('s');
    const boxes = page.getByRole('dialog').getByRole('spinbutton');
    await boxes.first().fill(String(first));
    await boxes.last().fill(String(second));
    await events.press('Enter');
    await expect(boxes).toHaveCount(0);
  }
  await app.open('#/events');
  await page.getByRole('link', { name: 'New event' }).click();
  await page.getByRole('textbox', { name: 'Names' }).fill(PLAYERS);
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Sample club night');
  await page.getByRole('radio', { name: 'Swiss', exact: true }).check();
  await page.getByLabel('Game', { exact: true }).fill('Tidewrack');
  await page.getByRole('spinbutton', { name: 'Minutes in a round' }).fill('50');
  await events.press('Tab');
  await picture('club-setup', page);

  await events.start('Swiss');
  await picture('club-draft', page);
  await click(page, /^Start round 1/);
  await click(page, /^Start the clock/);
  const hall = await app.newWindow(`${new URL(page.url()).hash.replace(/\?.*/, '')}?display`);
  await expect(hall.getByRole('rowheader', { name: 'Hal' })).toBeVisible();
  await picture('club-display', hall);
  await hall.close();

  await score(62, 48);
  await score(55, 71);
  await picture('club-results', page);
  await score(80, 35);
  await score(50, 50);
  for (const round of [2, 3]) {
    await click(page, new RegExp(`^Start round ${round}`));
    for (const table of [1, 2, 3, 4]) await score(70 - 7 * table + round, 31 + 5 * round + 3 * table);
  }
  await events.open('Standings');
  await expect(events.champion).toBeVisible();
  await picture('club-standings', page);
});

test('a scenario alone', async ({ app, page }) => {
  const play = playPage(page);
  await app.open('#/play/scenarios');
  await page.getByRole('link', { name: 'The Bridge at San Telmo' }).click();
  await expect(page.getByText('How to win')).toBeVisible();
  await picture('solo-briefing', page);
  await page.getByRole('link', { name: 'Play it' }).click();
  await play.start();

  await click(page, /^Solo/);
  await click(page, /^Appoint the general/);
  await expect(page.getByRole('group', { name: 'How things stand' })).toBeFocused();
  await play.press('2', '2', 'q', '3');
  await expect(page.getByRole('list', { name: 'Orders' }).locator('li span')).toHaveCount(3);
  await picture('solo-orders', page);
  await play.press('Escape');

  // In each turn two units of each side fire, and nobody moves.
  const volleys = ['ah', 'fa', 'bg', 'gb'];
  const fired = new Set<string>();
  let target = '';
  function fire({ clock, asked, options }: Seen) {
    const offers = (key: string) => options.some((option) => option.key === key);
    if (!asked.startsWith('Who fires next')) return offers(target) ? [target] : undefined;
    const volley = volleys.find((each) => !fired.has(clock + each) && offers(each[0]));
    if (!volley) return undefined;
    fired.add(clock + volley);
    target = volley[1];
    return [volley[0]];
  }
  const playUntil = (stop: (seen: Seen) => boolean) =>
    playOn(page, (seen) => (stop(seen) ? null : fire(seen)));

  await playUntil(({ clock, dice }) => /Turn 2.*Fire/.test(clock) && dice > 0 && fired.size > 5);
  await picture('tracker', page);
  const atObjectives = ({ asked }: Seen) => asked.includes('objectives stand');
  await playUntil(atObjectives);
  await play.prompt.getByRole('radio', { name: 'Britain' }).first().check();
  await picture('solo-objectives', page);
  await playUntil(() => false);
  await page.getByRole('link', { name: 'Battle report' }).click();
  await expect(page.getByRole('button', { name: 'Sort in photos' })).toBeVisible();
  await picture('report', page);
});

test('the map editor', async ({ app, page }) => {
  await app.open('#/play/scenarios');
  await page.getByRole('link', { name: 'The Inn at Four Roads' }).click();
  await click(page, 'Copy it to change it');
  await page.getByRole('tab', { name: 'Map' }).click();
  await expect(page.getByRole('button', { name: /^Zone/ })).toBeVisible();
  await page.keyboard.press('n');
  await picture('scenario-map', page);
});

const LISTS = {
  'The Night Watch': [
    'Harbour Watch',
    '1x Harbourmaster',
    '1x Tide Warden',
    '8x Watch Patrol',
    '3x Lamplighters',
    '1x Quay Gun',
  ],
  'The Salt Wolves': [
    'Reef Raiders',
    '1x Wreck Queen',
    '1x Shell Singer',
    '10x Wreckers',
    '4x Pearl Divers',
    '1x Hulk Crab',
  ],
};

test('the score sheet', async ({ app, page, folder }) => {
  await app.cli('import', inProject('shared/catalogues/sample'));
  for (const [name, [faction, ...units]] of Object.entries(LISTS)) {
    const file = join(folder, `${name}.txt`);
    await writeFile(
      file,
      `${name} (500 pts)\n${faction}\n\n${units.map((unit) => `${unit} (50 pts)`).join('\n')}`,
    );
    expect(await app.cli('import', file)).toMatchObject({ code: 0 });
  }
  await app.open('#/play');
  await page.getByRole('link', { name: 'Keep score' }).first().click();
  for (const [at, army] of Object.keys(LISTS).entries()) {
    await page.getByLabel(`Name of player ${at + 1}`).fill(['Ann', 'Bo'][at]);
    await page.getByLabel(`Army of player ${at + 1}`).selectOption({ label: army });
  }
  await page.getByLabel('Chess clock').fill('60');
  await click(page, /^Start the game/);
  await expect(page.getByLabel('Total of Ann')).toBeVisible();
  for (const [primary, secondary] of [
    [5, 4],
    [10, 2],
    [15, 7],
    [10, 5],
  ]) {
    await page.keyboard.type(`s${primary}\n${secondary}e`);
  }
  for (const unit of ['Wreckers', 'Wreckers', 'Wreckers', 'Hulk Crab', 'Watch Patrol'])
    await click(page, `Wound ${unit}`);
  await page.locator('li > button.name').filter({ hasText: 'Watch Patrol' }).click();
  await picture('score-sheet', page);
});

test('the virtual table', async ({ app: { page } }) => {
  const table = tablePage(page);
  await table.setUp(1, ['A person', 'A person']);
  await table.begin();
  await table.type('6', '1');
  await table.press('d');
  await table.type('6644');
  await table.press('g');
  await expect(table.odds).toBeVisible();
  await picture('table', page);
});

test('a player’s record', async ({ app, page }) => {
  await app.open('#/play/results');
  await click(page, 'Try a sample sheet');
  await click(page, 'Import the games');
  await page.getByRole('tab', { name: 'Players' }).click();
  await page.getByRole('link', { name: 'Ann' }).click();
  await expect(page.getByRole('table', { name: 'By opponent' })).toBeVisible();
  await picture('player', page);
});

test('rules and odds', async ({ app, page }) => {
  await app.open('#/lab/matchups');
  await expect(page.getByTitle(/against Horde/).first()).toContainText(/\d/);
  await picture('lab-datasheets', page);

  await app.open('#/rules/horse-and-musket');
  await click(page, 'New house rules');
  await page.getByLabel('Name of these house rules').fill('Our club’s rules');
  await page.getByRole('spinbutton').first().press('ArrowUp');
  await page.keyboard.press('Tab');
  await picture('house-rules', page);

  await app.open('#/rules/new');
  await page.getByRole('button', { name: /Hit, wound and save/ }).click();
  const editor = ruleEditorOf(page);
  await editor.open('Attacks');
  await expect(editor.odds).toContainText('%');
  await picture('home-made', page);
});
