import { dirname, extname, join } from 'node:path';
import { app, dialog } from 'electron';
import type { Host } from '../host';
import type { MainWindow } from './window';

export function createDialogs(window: MainWindow): Required<Pick<Host, 'askSavePath' | 'askFolder'>> {
  // Electron's dialogs forget where they last were.
  let lastFolder: string | undefined;
  const folder = (): string => lastFolder ?? app.getPath('documents');

  function chosen(path: string | undefined): string | null {
    if (path) lastFolder = dirname(path);
    return path || null;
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
      const extension = extname(suggestedName).slice(1);
      const { canceled, filePath } = await dialog.showSaveDialog(await window.show(), {
        defaultPath: join(folder(), suggestedName),
        filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
        properties: ['createDirectory'],
      });
      return canceled ? null : chosen(filePath);
    },
  };
}
