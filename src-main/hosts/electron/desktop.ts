import { openAsBlob } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { basename } from 'node:path';
import { app, dialog, Menu, session, shell } from 'electron';
import type { MenuCommand } from '#shared/app/api/news';
import { messageOf } from '#shared/base/failure';
import { startApp } from '../../server/app';
import { builtRenderer } from '../../system/built';
import { createDialogs } from './dialogs';
import { menuTemplate } from './menu';
import { mount } from './origin';
import { pdf, print } from './printing';
import { restrictSession } from './security';
import { createMainWindow, type MainWindow } from './window';

export interface Desktop {
  window: MainWindow;
  /** The folder of the library that is open now. */
  library(): string;
  /** Shows the window, and has it import these files. */
  open(files: string[]): Promise<void>;
  close(): Promise<void>;
}

export const showError = (error: unknown): void => dialog.showErrorBox('Sandtable', messageOf(error));

/** Opens a library under Electron, once that is ready. An unattended run asks nobody where to save. */
export async function startDesktop(library: string, attended: boolean): Promise<Desktop> {
  const window = createMainWindow();
  const { saveDownload, ...dialogs } = createDialogs(window);
  /** Chosen on macOS with no window open, and kept until the new window listens. */
  let waiting: MenuCommand | undefined;
  const core = await startApp({
    library,
    renderer: builtRenderer,
    host: { kind: 'electron', pdf, print, ...(attended ? dialogs : {}) },
    onWindows(count) {
      if (count === 0 || !waiting) return;
      core.tell({ type: 'menu', command: waiting });
      waiting = undefined;
    },
    async show(wanted) {
      if (wanted) await window.show();
      return null;
    },
  });

  async function open(files: string[]): Promise<void> {
    await window.show();
    for (const file of files) {
      // A library's file can be larger than memory, so it is read as the window takes it.
      await access(file, constants.R_OK)
        .then(() => openAsBlob(file))
        .then(
          (contents) => core.offerFile(basename(file), contents),
          (error: unknown) => showError(`${file} could not be read (${messageOf(error)}).`),
        );
    }
  }

  async function send(command: MenuCommand): Promise<void> {
    if (core.windows > 0) core.tell({ type: 'menu', command });
    // Nobody means to undo what they cannot see.
    else if (command === 'undo' || command === 'redo') return;
    else waiting = command;
    await window.show();
  }

  restrictSession(session.defaultSession);
  session.defaultSession.on('will-download', (_event, item) => saveDownload(item));
  mount(core.handler);
  const template = menuTemplate(process.platform, {
    send: (command) => send(command).catch(showError),
    showLibrary: () => shell.openPath(core.library).then((problem) => problem && showError(problem)),
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  // Linux has no defaults for this.
  app.setAboutPanelOptions({ applicationName: 'Sandtable', applicationVersion: app.getVersion() });
  app.on('activate', () => open([]).catch(showError));
  return { window, library: () => core.library, open, close: core.close };
}
