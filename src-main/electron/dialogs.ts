import { dirname, extname, join } from 'node:path';
import { app, dialog, type OpenDialogOptions } from 'electron';
import type { Host } from '../host';
import type { MainWindow } from './window';

export interface Dialogs extends Required<Pick<Host, 'askSavePath' | 'askFolder'>> {
  askFile(title: string): Promise<string | null>;
}

export function createDialogs(window: MainWindow): Dialogs {
  // Electron's dialogs forget where they last were.
  let lastFolder: string | undefined;
  const folder = (): string => lastFolder ?? app.getPath('documents');

  function chosen(path: string | undefined): string | null {
    if (path) lastFolder = dirname(path);
    return path || null;
  }

  async function askToOpen(
    title: string,
    properties: OpenDialogOptions['properties'],
  ): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(await window.show(), {
      title,
      properties,
      defaultPath: folder(),
    });
    return chosen(filePaths[0]);
  }

  return {
    askFile: (title) => askToOpen(title, ['openFile']),
    askFolder: (title) => askToOpen(title, ['openDirectory', 'createDirectory']),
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
