import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, expect, type Page } from '@playwright/test';
import { newToken } from '../../../src-main/hosts/browser/gate';
import { rememberDoor } from '../../../src-main/hosts/browser/last-door';
import { IS_RELEASE } from '../../unit/support/release';
import { shellOf } from '../pages/shell';
import { test as base } from './kept-window';
import { type Outcome, runCli, type RunningHost, startHost } from './processes';

/** The built app, on a library of its own that starts empty. */
export interface App {
  /** The first window, already open. It is also the test's `page`. */
  page: Page;
  library: string;
  readonly host: RunningHost;
  /** Loads the app afresh in the first window, at a place such as `#/armies` if one is given. */
  open(place?: string): Promise<void>;
  /** Opens another window on the same host. */
  newWindow(place?: string): Promise<Page>;
  /** Ends the host with SIGKILL, and leaves the windows as they are. */
  kill(): Promise<void>;
  /** Starts the host again, killing it first if it still runs. The windows are not reloaded. */
  restart(): Promise<void>;
  /** Runs the command line on the same library. */
  cli(...args: string[]): Promise<Outcome>;
  /** Lets an error pass that this test causes on purpose. */
  allowError(pattern: RegExp): void;
}

/** Collects uncaught errors, logged errors and requests for anything outside the app, from every window. */
function watchForFaults(context: BrowserContext, origins: Set<string>): string[] {
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(`Uncaught: ${fault.error().stack || fault.error()}`));
  context.on('console', (message) => {
    // The browser logs every refusal and lost connection, which the app handles and tests cause.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource')) {
      faults.push(`Logged: ${message.text()}`);
    }
  });
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (/^(https?|wss?):$/.test(url.protocol) && !origins.has(url.origin)) faults.push(`Asked for ${url}`);
  });
  return faults;
}

/** An edit is on screen before it is on disk, so whatever reads the library afresh must wait for it. */
async function savesToEnd(window: Page) {
  const status = shellOf(window).saveState({ includeHidden: true });
  if (!window.isClosed()) await expect(status.filter({ hasText: /^Saving$/ })).toHaveCount(0);
}

/** The browser keeps what it has compiled by origin, so each test's host asks for the port of the one before. */
let lastPort: number | undefined;

export const test = base.extend<{ folder: string; app: App }>({
  /** An empty folder for the test's own files. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = await mkdtemp(join(tmpdir(), 'sandtable-test-'));
    process.env.SANDTABLE_APP_FOLDER = join(folder, 'app');
    await use(folder);
    delete process.env.SANDTABLE_APP_FOLDER;
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  async app({ context, page, folder }, use) {
    const library = join(folder, 'library');
    const origins = new Set<string>();
    const faults = watchForFaults(context, origins);
    const allowed: RegExp[] = [];

    async function start() {
      const started = await startHost(library);
      origins.add(new URL(started.address).origin);
      lastPort = Number(new URL(started.address).port);
      return started;
    }

    async function load(window: Page, place = '') {
      await savesToEnd(window);
      // An address that differs only after its # would not be loaded again.
      if (window.url() !== 'about:blank') await window.goto('about:blank');
      await window.goto(host.address + place);
      await expect(window.getByRole('main')).toBeVisible();
      return window;
    }

    if (lastPort) rememberDoor(library, { port: lastPort, token: newToken() });
    let host = await start();
    const app: App = {
      page,
      library,
      get host() {
        return host;
      },
      open: async (place) => void (await load(page, place)),
      newWindow: async (place) => load(await context.newPage(), place),
      kill: async () => void (await host.stop('SIGKILL')),
      async restart() {
        await app.kill();
        host = await start();
      },
      cli: (...args) => savesToEnd(page).then(() => runCli(...args, '--library', library)),
      allowError: (pattern) => void allowed.push(pattern),
    };

    try {
      await app.open();
      await use(app);
    } finally {
      const seen = faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault)));
      for (const event of ['weberror', 'console', 'request']) context.removeAllListeners(event);
      const { stderr } = await host.stop();
      if (stderr) await test.info().attach('host errors', { body: stderr });
      expect(seen, 'errors in the page, and requests outside the app').toEqual([]);
    }
  },
});

/** A test of endurance, or a variation on another. Only `npm run test:release` runs it. */
export const releaseTest = IS_RELEASE ? test : test.skip;

export { expect };
