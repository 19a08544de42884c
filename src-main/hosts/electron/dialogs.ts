import { dirname, extname, join } from 'node:path';
import { app, dialog, type DownloadItem, type SaveDialogOptions } from 'electron';
import type { Host } from '../../system/host';
import type { MainWindow } from './window';

export interface Dialogs extends Required<Pick<Host, 'askSavePath' | 'askFolder'>> {
  /** Asks where to save a file that the page has made, such as a battle report. */
  saveDownload(item: DownloadItem): void;
}

export function createDialogs(window: MainWindow): Dialogs {
  // Electron's dialogs forget where they last were.
  let lastFolder: string | undefined;
  const folder = (): string => lastFolder ?? app.getPath('documents');

  function chosen(path: string | undefined): string | null {
    if (path) lastFolder = dirname(path);
    return path || null;
  }

  function saveOptions(name: string): SaveDialogOptions {
    const extension = extname(name).slice(1);
    return {
      defaultPath: join(folder(), name),
      filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    };
  }

  return {
    async askFolder(title) {
      const { filePaths } = await dialog.showOpenDialog(await window.show(), {
        title,
        defaultPath: folder(),
        properties: ['openDirectory', 'createDirectory'],
      });
      return chosen(filePaths[0]);
    },
    async askSavePath(suggestedName) {
      const { canceled, filePath } = await dialog.showSaveDialog(
        await window.show(),
        saveOptions(suggestedName),
      );
      return canceled ? null : chosen(filePath);
    },
    saveDownload(item) {
      const name = item.getFilename();
      item.setSaveDialogOptions(saveOptions(name));
      item.once('done', (_event, state) => {
        if (state === 'completed') chosen(item.getSavePath());
        // Electron has no list of downloads, so nothing else would tell of a failure.
        if (state === 'interrupted')
          dialog.showErrorBox(
            'Sandtable',
            `${name} was not saved. The disk may be full, or the folder read-only.`,
          );
      });
    },
  };
}
