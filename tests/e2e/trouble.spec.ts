import { copyFile, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { armiesOf, PUBLISHED } from './pages/armies';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, releaseTest, test } from './support/app';
import { hold, SAVES } from './support/hold';

const partsOf = (page) => ({ page, ...armiesOf(page), ...shellOf(page) });

async function withAlbert(page) {
  const window = partsOf(page);
  await window.addSample();
  await expect(window.name).toHaveValue('Albert');
  await window.saved();
  return window;
}

test('an edit while the drive is away is taken back, and Try again saves it', async ({ app, page }) => {
  const one = await withAlbert(page);
  await rename(app.library, `${app.library}-away`);
  await one.name.fill('Bert');
  await expect(one.messages).toContainText('cannot be found. Reconnect its drive');
  await expect(one.line('Albert')).toBeVisible();
  await rename(`${app.library}-away`, app.library);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(one.line('Bert')).toBeVisible();
  await one.saved();
  expect(await readFile(join(app.library, 'journal.jsonl'), 'utf8')).toContain('"Bert"');
});

test('a damaged library says where, and is mended from a backup', async ({ app, page }) => {
  const one = await withAlbert(page);
  await app.host.stop();
  const journal = join(app.library, 'journal.jsonl');
  await writeFile(journal, (await readFile(journal, 'utf8')).replace('Albert', 'Albirt'));
  await app.restart();
  await app.open();
  await expect(page.getByRole('alertdialog')).toContainText(/journal.jsonl is damaged at line \d/);
  await expect(page).toHaveURL(/#\/settings\/backups$/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'See the backups' }).click();
  await page.getByRole('button', { name: 'Restore…' }).first().click();
  await page.getByRole('button', { name: 'Replace the library' }).click();
  await expect(one.messages).toContainText('The library has been restored');
  await app.open('#/armies');
  await one.open(PUBLISHED);
  await one.name.fill('Bert');
  await one.saved();
  expect(await app.cli('check')).toMatchObject({ code: 0 });
});

test("a sync tool's conflicted copy is shown and brought in", async ({ app, page }) => {
  const one = await withAlbert(page);
  const journal = join(app.library, 'journal.jsonl');
  const [shared, saved] = await Promise.all([readFile(journal), readFile(join(app.library, 'saved.jsonl'))]);
  await one.name.fill('Bert');
  await one.name.blur();
  await expect(one.line('Bert')).toBeVisible();
  await one.saved();
  await app.kill();
  await copyFile(journal, join(app.library, 'journal-LAPTOP.jsonl'));
  await Promise.all([writeFile(journal, shared), writeFile(join(app.library, 'saved.jsonl'), saved)]);
  await app.restart();
  await page.reload();
  await expect(one.line('Albert')).toBeVisible();
  await page.getByRole('button', { name: 'See what it holds…' }).click();
  await expect(one.dialog).toContainText('Brought up to date: Bert');
  await page.getByRole('button', { name: 'Bring it in' }).click();
  await expect(one.line('Bert')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Conflicted copy' })).toBeHidden();
});

test('closing a window asks first only while an edit is unsent', async ({ app: { page } }) => {
  const one = await withAlbert(page);
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.dismiss());
  const letThrough = await hold(page, SAVES);
  await one.name.fill('Bert');
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => asked).toEqual(['beforeunload']);
  letThrough();
  await one.saved();
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  expect(asked).toHaveLength(1);
});

releaseTest(
  'more windows than a browser has connections all save and follow, as the first closes and the host restarts',
  async ({ app, page }) => {
    await withAlbert(page);
    const windows = [];
    while (windows.length < 7) windows.push(partsOf(await app.newWindow(new URL(page.url()).hash)));
    async function renameIn(window, name) {
      await window.saved();
      await window.name.fill(name);
      for (const other of windows) await expect(other.name).toHaveValue(name);
    }
    await renameIn(windows[6], 'Bert');
    await page.close();
    await renameIn(windows[3], 'Bertie');
    await app.kill();
    for (const window of windows) await expect(window.page.getByText('lost touch')).toBeVisible();
    await app.restart();
    await renameIn(windows[5], 'Al');
  },
);

test('no screen asks for anything outside the app, and the window would not let it', async ({
  app,
  page,
}) => {
  const asked = new Set();
  page.context().on('request', (request) => asked.add(new URL(request.url()).origin));
  await app.open();
  await withAlbert(page);
  const screens = await page.getByRole('banner').getByRole('link').all();
  expect(screens.length).toBeGreaterThan(4);
  for (const link of screens) {
    await link.click();
    await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
  }
  asked.delete('null');
  expect([...asked]).toEqual([new URL(app.host.address).origin]);

  const policy = (await fetch(app.host.address)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  const sources = policy.split('; ').flatMap((rule) => rule.split(' ').slice(1));
  expect(sources.filter((source) => !/^('[\w-]+'|data:|blob:)$/.test(source))).toEqual([]);
});
