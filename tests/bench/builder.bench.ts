import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { runCli } from '../e2e/support/processes';
import { HAS_REAL_DATA, REAL_DATA } from '../unit/support/game-data';
import { timeKey, withApp, withFolder } from './support/browser';
import { type Measurement, medianOf, quantile, timeOnce } from './support/measure';

const UNITS = [
  ...['Logan Grimnar', 'Ragnar Blackmane', 'Bjorn the Fell-Handed', 'Wolf Priest', 'Blood Claws'],
  ...['Grey Hunters', 'Wolf Guard Terminators', 'Wolf Guard Headtakers', 'Thunderwolf Cavalry', 'Wulfen'],
  ...['Fenrisian Wolves', 'Wolf Scouts', 'Gladiator Lancer', 'Ballistus Dreadnought', 'Land Raider'],
  'Intercessor Squad',
];

async function buildSpaceWolves(page: Page) {
  await page.evaluate(() => (location.hash = '#/armies?open=new'));
  await page.getByRole('combobox', { name: 'Faction' }).selectOption('Space Wolves');
  await page.getByRole('spinbutton', { name: 'Points limit' }).fill('2000');
  await page.getByRole('button', { name: 'Create' }).click();
  for (const name of UNITS) {
    await page.getByRole('combobox', { name: 'Find a unit to add' }).fill(name);
    await page.keyboard.press('Enter');
  }
  await page.getByRole('combobox', { name: 'Find a unit to add' }).clear();
  const points = parseInt(await page.getByRole('group', { name: 'Points' }).innerText());
  if (points < 1900) throw new Error(`The list comes to only ${points} points.`);
}

/** Resizes a squad, changes a weapon, and copies and deletes a unit, at the pace of quick key presses. */
async function timeEdits(page: Page) {
  const times: number[] = [];
  async function press(...keys: string[]) {
    for (const key of keys) {
      times.push(await timeKey(page, key, 'ul[aria-label="The list"]'));
      await page.waitForTimeout(200);
    }
  }
  for (let round = 0; round < 8; round++) {
    await page.getByRole('spinbutton', { name: 'Intercessor', exact: true }).focus();
    await press('ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown');
    await page.getByRole('radio', { checked: true }).first().focus();
    await press('ArrowDown', 'ArrowUp', 'd', 'Delete');
  }
  return times;
}

/** In a window that has not yet read the game's data. */
async function timeOpening(page: Page, army: string) {
  await page.evaluate(() => (location.hash = '#/armies'));
  await page.reload();
  await page.getByRole('heading', { name: 'Armies' }).waitFor();
  return timeOnce(async () => {
    await page.evaluate((hash) => (location.hash = hash), army);
    await page.waitForFunction(() => document.querySelector('[aria-label=Datasheet] article'));
  });
}

export default async (): Promise<Measurement[]> => {
  if (!HAS_REAL_DATA) return [];
  return withFolder(async (folder) => {
    const library = join(folder, 'library');
    const { code, stderr } = await runCli('import', `${REAL_DATA}40k10-whole.zip`, '--library', library);
    if (code !== 0) throw new Error(stderr);
    return withApp(library, async (page) => {
      await buildSpaceWolves(page);
      const army = new URL(page.url()).hash;
      const edits = await timeEdits(page);
      await page.getByRole('status', { name: 'Library' }).getByText('Saved').waitFor();
      return [
        {
          work: 'an edit shown in 2,000 points of Space Wolves, 95th percentile',
          figure: quantile(edits, 0.95),
          unit: 'ms',
          target: { atMost: 50 },
        },
        {
          work: 'open that army, reading its data',
          figure: await medianOf(3, () => timeOpening(page, army)),
          unit: 'ms',
          target: { atMost: 1000 },
        },
      ];
    });
  });
};
