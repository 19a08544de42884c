import { armiesOf } from './pages/armies';
import { eventsOf } from './pages/events';
import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';
import { hold, SAVES } from './support/hold';

/** Lets the saves through, and expects the window to be where it was when they are all on disk. */
async function expectToStay(page, letThrough) {
  const place = page.url();
  letThrough();
  await expect(shellOf(page).saveState({ includeHidden: true })).toHaveText('Saved');
  expect(page.url()).toBe(place);
}

/** Asks to play the first bout of a knockout with its save held, and selects the second. */
async function leaveBoutWaiting(page) {
  const events = eventsOf(page);
  await events.setUp(4);
  await events.start();
  const letThrough = await hold(page, SAVES);
  await events.press('p', 'ArrowDown');
  return letThrough;
}

/** Starts an event with its save held. */
async function leaveEventWaiting(page) {
  const events = eventsOf(page);
  await events.setUp(2);
  const letThrough = await hold(page, SAVES);
  const start = page.getByRole('button', { name: 'Start the event' });
  await start.click();
  return { events, letThrough, start };
}

/** Starts a duel with its save held. */
async function leaveGameWaiting(page) {
  await armiesOf(page).addSample();
  await playPage(page).setUp('duel');
  const letThrough = await hold(page, SAVES);
  await page.getByRole('button', { name: 'Start the game' }).click();
  return letThrough;
}

async function saveBehindPalette(page, letThrough) {
  await page.keyboard.press('ControlOrMeta+k');
  await expect(shellOf(page).palette).toBeVisible();
  await expectToStay(page, letThrough);
}

test('a bout that is played before its game is saved does not open again', async ({ app: { page } }) => {
  const events = eventsOf(page);
  await events.setUp(2);
  await events.start();
  await events.press('Shift+B');
  await expect(page.getByRole('region', { name: 'Next bout' })).toBeVisible();
  const letThrough = await hold(page, SAVES);
  while (!(await events.champion.isVisible())) await events.press('Space');
  // The window is back at the very address that the bout was asked for from.
  await expectToStay(page, letThrough);
});

test('of two bouts that wait to open, the later does', async ({ app: { page } }) => {
  const letThrough = await leaveBoutWaiting(page);
  await page.keyboard.press('p');
  letThrough();
  await expect(page).toHaveTitle(/^Albrecht against Androphage/);
});

test('a bout does not open over a score that is being typed', async ({ app: { page } }) => {
  const letThrough = await leaveBoutWaiting(page);
  await page.keyboard.press('s');
  await expect(shellOf(page).dialog).toBeVisible();
  await expectToStay(page, letThrough);
});

test('an event that is undone before it is saved can be started again', async ({ app: { page } }) => {
  const { events, letThrough } = await leaveEventWaiting(page);
  await shellOf(page).undo();
  await expectToStay(page, letThrough);
  await events.start();
});

test('an event can be started, undone and started again within one save', async ({ app: { page } }) => {
  const { events, letThrough, start } = await leaveEventWaiting(page);
  await shellOf(page).undo();
  await start.click();
  letThrough();
  await expect(events.panel).toBeVisible();
});

test('an event that is saved behind a dialog opens when that closes', async ({ app: { page } }) => {
  const { events, letThrough } = await leaveEventWaiting(page);
  await saveBehindPalette(page, letThrough);
  await page.keyboard.press('Escape');
  await expect(events.panel).toBeVisible();
});

test('an event that is saved behind the palette gives way to what is picked there', async ({
  app: { page },
}) => {
  const { letThrough } = await leaveEventWaiting(page);
  await saveBehindPalette(page, letThrough);
  await shellOf(page).palette.getByRole('combobox').fill('Collection');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/collection/);
  await expectToStay(page, () => {});
});

test('a game that is saved behind a dialog opens when that closes', async ({ app: { page } }) => {
  await saveBehindPalette(page, await leaveGameWaiting(page));
  await page.keyboard.press('Escape');
  await expect(playPage(page).prompt).toBeVisible();
});

test('an event that is saved late does not fetch the user from another screen', async ({ app: { page } }) => {
  const shell = shellOf(page);
  const { letThrough } = await leaveEventWaiting(page);
  await shell.go('Rules');
  await expectToStay(page, letThrough);
  await shell.go('Events');
  await expect(page.getByRole('link', { name: /Knockout of 2/ })).toBeVisible();
});

test('a game that is saved late is kept, and does not fetch the user', async ({ app }) => {
  const { page } = app;
  const letThrough = await leaveGameWaiting(page);
  await shellOf(page).go('Rules');
  await expectToStay(page, letThrough);
  expect(JSON.parse((await app.cli('check', '--json')).stdout)).toMatchObject({ games: 1 });
});

test('the first duel does not fetch a user who left while its combatants were being saved', async ({
  app: { page },
}) => {
  await page.getByRole('checkbox', { name: 'duel' }).check();
  await shellOf(page).saved();
  const letThrough = await hold(page, SAVES);
  await page.getByRole('button', { name: 'Fight a first duel' }).click();
  await expect(shellOf(page).saveState()).toHaveText('Saving');
  await shellOf(page).go('Rules');
  await expectToStay(page, letThrough);
});

test('a palette that is closed before it has loaded drops what was picked', async ({ app: { page } }) => {
  const shell = shellOf(page);
  await shell.go('Rules');
  const letThrough = await hold(page, '**/findables-*.js');
  await page.keyboard.press('ControlOrMeta+k');
  await shell.palette.getByRole('combobox').fill('Collection');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(shell.palette).toBeHidden();
  letThrough();

  // Only a palette that has loaded finds a rule set.
  await page.keyboard.press('ControlOrMeta+k');
  await shell.palette.getByRole('combobox').fill('SKIRMASH');
  await expect(shell.palette.getByRole('option').first()).toBeVisible();
  expect(new URL(page.url()).hash).toBe('#/rules');
});
