import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import { InputError } from '#shared/base/input-error';
import { LibraryMissing } from '../../library-folder/choice';
import { LibraryInUse } from '../../store/lock';
import { type Arguments, readArguments } from './arguments';
import { showError, startDesktop } from './desktop';
import { findLibrary } from './find-library';
import { registerScheme } from './origin';
import { restrictContents, stayOffline } from './security';
import { smokeTest } from './smoke-test';

async function runApp(first: Arguments): Promise<void> {
  // The second instance's arguments are passed as data, because its command line arrives reordered.
  if (!app.requestSingleInstanceLock(first)) return app.quit();
  const starting = app
    .whenReady()
    .then(async () => startDesktop(first.library ?? (await findLibrary()), true));
  // If the start fails, that is reported below.
  const open = (files: string[]): Promise<void> =>
    starting.then(
      (desktop) => desktop.open(files).catch(showError),
      () => {},
    );

  // macOS sends this before the app is ready, when a file is what launched it.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    return open([file]);
  });
  app.on('second-instance', async (_event, _argv, _folder, data) => {
    const second = data as Arguments;
    const library = (await starting.catch(() => null))?.library();
    if (!library || !second.library || second.library === library) return open(second.files);
    return showError(`Sandtable has ${library} open. Quit it, and then open ${second.library}.`);
  });
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit());

  const desktop = await starting;
  // Every change is already on disk, so nothing is lost when Windows shuts down without this event.
  app.once('will-quit', (event) => {
    event.preventDefault();
    return desktop.close().finally(() => app.exit(0));
  });
  await desktop.open(first.files);
}

async function refuse(error: unknown): Promise<void> {
  // The browser host has the library, so that is where its window opens.
  const shown =
    error instanceof LibraryInUse && (await error.call('app/show', { window: true }).catch(() => null));
  if (shown || error instanceof LibraryMissing) return app.exit(0);
  showError(error);
  app.exit(error instanceof InputError ? 2 : 1);
}

/** Runs in a folder of its own, so that it neither touches the user's library nor meets a running app. */
async function runSmokeTest(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-smoke-'));
  app.setPath('userData', folder);
  // Left alone, Electron quits with 0 when its window closes, which would pass for success.
  app.on('window-all-closed', () => app.exit(1));
  await app.whenReady();
  const desktop = await startDesktop(join(folder, 'library'), false);
  const { webContents } = await desktop.window.show();
  await smokeTest((script) => webContents.executeJavaScript(script), console.log).finally(desktop.close);
  app.exit(0);
}

const SMOKE_TEST_MS = 120_000;

export function launch(args: string[]): Promise<void> {
  const given = readArguments(args, app.isPackaged);
  registerScheme();
  stayOffline();
  // The installer's shortcuts carry this id, and a pinned one would otherwise stand apart from the window.
  if (process.platform === 'win32') app.setAppUserModelId('app.sandtable.desktop');
  app.on('web-contents-created', (_event, contents) => restrictContents(contents));
  if (!given.smokeTest) return runApp(given).catch(refuse);

  const fail = (error: unknown): void => {
    console.error('The smoke test failed:', error);
    app.exit(1);
  };
  setTimeout(fail, SMOKE_TEST_MS, 'it did not finish in time.').unref();
  return runSmokeTest().catch(fail);
}
