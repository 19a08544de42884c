import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { inProject, untilServing, watch } from '../../e2e/support/processes';
import { withFolder } from './browser';

/** Another checkout, already built, to be launched in turn with this one. */
export const OTHER_BUILD = process.env.BENCH_AGAINST && resolve(process.env.BENCH_AGAINST);

/** Gives the milliseconds from the start of the launch until a frame shows something that the selector finds. */
type Until = (selector: string) => Promise<number>;

export const FIRST_SCREEN = 'main :is(h1, h2)';

/** The port that the host's own browser notes in its profile, once its window has gone on to the app's address. */
async function debuggingPort(appFolder: string): Promise<number> {
  const profiles = join(appFolder, 'browser-profiles');
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(20)) {
    const [profile = ''] = existsSync(profiles) ? readdirSync(profiles) : [];
    const note = join(profiles, profile, 'DevToolsActivePort');
    const port = existsSync(note) ? parseInt(readFileSync(note, 'utf8')) : NaN;
    if (!port) continue;
    const pages = await (await fetch(`http://127.0.0.1:${port}/json/list`)).json();
    if (pages.some(({ url, title }) => url.startsWith('http:') && title.endsWith('Sandtable'))) return port;
  }
  throw new Error('The host opened no window.');
}

/** Timed in the page, since Playwright looks for an element only twice a second once it has waited a little. */
function whenShown(page: Page, selector: string): Promise<number> {
  return page.evaluate(async (selector) => {
    await new Promise<void>((found) => {
      const look = () => document.querySelector(selector) && found(observer.disconnect());
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true });
      look();
    });
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return Date.now();
  }, selector);
}

/** Launches as a user does, with the host starting its own browser: headless, and with a new profile, so cold. */
export function withLaunch<Result>(
  library: string,
  work: (until: Until, page: Page) => Promise<Result>,
  build = inProject(),
): Promise<Result> {
  return withFolder(async (appFolder) => {
    const env = {
      ...process.env,
      SANDTABLE_APP_FOLDER: appFolder,
      SANDTABLE_BROWSER_FLAGS: '--headless --remote-debugging-port=0',
    };
    const args = [join(build, 'dist/main/cli.js'), '--browser', '--library', library];
    const start = Date.now();
    const serving = untilServing(watch(spawn(process.execPath, args, { env })));
    let browser;
    try {
      const [port] = await Promise.all([debuggingPort(appFolder), serving]);
      browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
      const [context] = browser.contexts();
      const page = context.pages().find((page) => page.url().startsWith('http:'))!;
      return await work(async (selector) => (await whenShown(page, selector)) - start, page);
    } finally {
      const gone = browser && new Promise((resolve) => browser.once('disconnected', resolve));
      await (await serving).stop();
      await gone;
    }
  });
}

/** From starting the host until the first screen shows its heading. */
export const timeLaunch = (library: string, build?: string) =>
  withLaunch(library, (until) => until(FIRST_SCREEN), build);
