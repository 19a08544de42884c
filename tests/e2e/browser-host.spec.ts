import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { smokeTest } from '../../src-main/hosts/electron/smoke-test';
import { expect, test } from './support/app';
import { WHOLE_BROWSER } from './support/browsers';
import { runCli, spawnCli, startHost } from './support/processes';

/** The host's own browser, but headless, open to the test, and with its profile in the test's folder. */
const watchable = (folder) => ({
  HOME: folder,
  APPDATA: folder,
  XDG_CONFIG_HOME: folder,
  SANDTABLE_BROWSER: WHOLE_BROWSER,
  SANDTABLE_BROWSER_FLAGS: '--headless --no-sandbox --remote-debugging-port=0',
});

async function joinBrowser(folder) {
  let browser;
  await expect(async () => {
    const note = readdirSync(folder, { recursive: true }).find((path) => path.endsWith('DevToolsActivePort'));
    const [port] = readFileSync(join(folder, note), 'utf8').split('\n');
    browser = await chromium.connectOverCDP(`http://127.0.0.1:${Number(port)}`);
  }).toPass({ timeout: 60_000 });
  return browser;
}

test('the host opens a window of its own, and exits and frees the library after it closes', async ({
  folder,
}) => {
  const library = join(folder, 'library');
  const host = await startHost(library, ['--browser'], watchable(folder));
  try {
    const browser = await joinBrowser(folder);
    const [context] = browser.contexts();
    const window = context.pages()[0] ?? (await context.waitForEvent('page'));
    await expect(window.getByRole('main')).toBeVisible();
    expect(await window.evaluate(() => matchMedia('(display-mode: standalone)').matches)).toBe(true);
    await window.reload();
    await expect(window.getByRole('main')).toBeVisible();

    await window.close();
    expect(await host.ended).toMatchObject({ code: 0, stderr: '' });
    await expect.poll(() => browser.isConnected()).toBe(false);
  } finally {
    await host.stop();
  }
  expect(await runCli('check', '--library', library)).toMatchObject({ code: 0, stderr: '' });

  const next = await startHost(library);
  await next.stop();
  expect(new URL(next.address).search).not.toBe(new URL(host.address).search);
});

test('a second launch opens a window on the running host', async ({ folder }) => {
  const library = join(folder, 'library');
  const host = await startHost(library, ['--no-open'], watchable(folder));
  try {
    const second = await spawnCli(['--browser', '--library', library], watchable(folder)).ended;
    expect(second).toMatchObject({ code: 0, stdout: `${host.address}\n` });
    const [context] = (await joinBrowser(folder)).contexts();
    await expect.poll(() => context.pages()[0]?.url()).toContain(host.address);
  } finally {
    await host.stop();
  }
});

test('after a kill the host comes back at the same address', async ({ app }) => {
  const { address } = app.host;
  await app.restart();
  expect(app.host.address).toBe(address);
});

test('the app is refused to a window without the token', async ({ app, browser }) => {
  const stranger = await browser.newPage();
  const response = await stranger.goto(new URL(app.host.address).origin);
  expect(response.status()).toBe(403);
  await expect(stranger.getByText('Open the address that Sandtable printed')).toBeVisible();
  await stranger.close();
});

test('a browser that will not start leaves the host serving, and saying where', async ({ folder }) => {
  const host = await startHost(join(folder, 'library'), ['--browser'], {
    SANDTABLE_BROWSER: process.execPath,
  });
  try {
    await expect.poll(() => host.output.stderr).toContain(`Open this address in a browser: ${host.address}`);
    expect((await fetch(host.address)).status).toBe(200);
  } finally {
    await host.stop();
  }
});

test('a mistyped command or flag opens nothing', async ({ folder }) => {
  const library = join(folder, 'library');
  expect(await runCli('chek', '--library', library)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Did you mean "check"?'),
  });
  expect(await runCli('--no-opne', '--library', library)).toMatchObject({ code: 2 });
  expect(existsSync(library)).toBe(false);
});

test("the smoke test's steps pass in a real window", async ({ app }) => {
  const passed = [];
  await smokeTest(
    (script) => app.page.evaluate(script),
    (line) => passed.push(line),
  );
  expect(passed).toEqual(['The page loaded.', 'A change was written and read back.', 'A PDF was made.']);
});

test('the files of a launch are answered as any other request is', async ({ app, page }) => {
  await app.open();
  const answers = await page.evaluate(() =>
    Promise.all(
      [fetch('/'), fetch('/assets/missing.js'), fetch('/', { method: 'POST' })].map(async (asked) => {
        const { status, headers } = await asked;
        return [status, headers.get('x-content-type-options'), headers.get('cache-control')];
      }),
    ),
  );
  expect(answers).toEqual([200, 404, 400].map((status) => [status, 'nosniff', 'no-store']));
});
