import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { callThrough } from '#shared/app/api/client';
import { folderWith } from '../../../support/folder';

/** A fresh Electron that is not yet ready, and a way to launch the app in it on a library of its own. */
export async function freshElectron() {
  vi.resetModules();
  const electron = await import('./fake-electron');
  const { launch } = await import('../../../../../src-main/hosts/electron/launch');
  const folder = folderWith({ 'stable.tsv': 'Name\tSpeed' });
  const library = join(folder, 'library');
  electron.app.getPath.mockImplementation((name) => (name === 'userData' ? folder : tmpdir()));
  /** Sends an event to its listeners, and waits for what they start. */
  const emit = (name, ...args) =>
    Promise.all(electron.app.rawListeners(name).map((listener) => listener(...args)));
  const quit = () => emit('will-quit', { preventDefault() {} });
  onTestFinished(quit);

  return {
    ...electron,
    folder,
    library,
    emit,
    quit,
    launch: (...args) => launch([`--library=${library}`, ...args]),
    call: callThrough((path, init) => electron.fetchInApp(`app://sandtable${path}`, init)),
    /** Listens as a window does, and gives a function that waits for the next piece of news. */
    async listen() {
      const reader = (await electron.fetchInApp('app://sandtable/api/news')).body.getReader();
      const next = async () => JSON.parse(new TextDecoder().decode((await reader.read()).value));
      await next();
      return next;
    },
  };
}

export async function launched(...args) {
  const electron = await freshElectron();
  const launching = electron.launch(...args);
  electron.becomeReady();
  await launching;
  return electron;
}
