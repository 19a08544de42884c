import { appendFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { armiesOf, PUBLISHED } from './pages/armies';
import { shellOf } from './pages/shell';
import { type App, expect, test } from './support/app';
import { hold, SAVES } from './support/hold';
import { enter } from './support/typing';

/** The first window, with the published 32 saved and Albert open. */
async function withAlbert({ page }: App) {
  await armiesOf(page).addSample();
  await expect(armiesOf(page).name).toHaveValue('Albert');
  await shellOf(page).saved();
  return { ...armiesOf(page), ...shellOf(page) };
}

test('two windows follow each other, and the later of two edits to one record is taken back', async ({
  app,
}) => {
  const one = await withAlbert(app);
  const page = await app.newWindow();
  const two = { ...armiesOf(page), ...shellOf(page) };
  await two.open(PUBLISHED);
  await one.name.fill('Bert');
  await expect(two.name).toHaveValue('Bert');

  // The second window's edit is held up on its way until the first's is saved.
  const letThrough = await hold(page, SAVES);
  await two.name.fill('Second');
  await expect(two.line('Second')).toBeVisible();
  await one.name.fill('First');
  await one.saved();
  letThrough();
  await expect(two.messages).toContainText('"First" has since been changed elsewhere');
  await expect(two.name).toHaveValue('First');
  await expect(two.line('First')).toBeVisible();
});

test('a page that lost its host carries on when it is back, with the edit that was on its way', async ({
  app,
}) => {
  const one = await withAlbert(app);
  await app.page.route(SAVES, (route) => app.kill().then(() => route.abort()), { times: 1 });
  await one.name.fill('Bert');
  await expect(app.page.getByText('lost touch')).toBeVisible();
  await app.restart();
  await one.saved();
  await enter(one.stat('Attack'), '6');
  await one.saved();

  await app.open();
  await one.open(PUBLISHED);
  await expect(one.name).toHaveValue('Bert');
  await expect(one.stat('Attack')).toHaveValue('6');
});

test('check works beside the running app, and after a kill that tore a line', async ({ app }) => {
  await withAlbert(app);
  const counts = { ok: true, entries: 0, figures: 0, profiles: 32, armies: 1, games: 0 };
  const beside = await app.cli('check', '--json');
  expect([beside.code, JSON.parse(beside.stdout), beside.stderr]).toEqual([0, counts, '']);

  await app.kill();
  await appendFile(join(app.library, 'journal.jsonl'), '["1c291ca3",{"revision":');
  const after = await app.cli('check', '--json');
  expect([after.code, JSON.parse(after.stdout)]).toEqual([0, counts]);
  expect(after.stderr).toMatch(/note: .*lock[^]*note: .*torn/);
});

test('a lost lock stops the saving, and says where this version is kept', async ({ app }) => {
  const one = await withAlbert(app);
  await rm(join(app.library, 'lock.json'));
  await one.name.fill('Bert');
  await expect(app.page.getByText(/stopped saving.*kept in .*set-aside/).first()).toBeVisible();
  await expect(one.line('Albert')).toBeVisible();
});
