import { BrowserWindow, dialog, Menu } from 'electron';
import { CLIPBOARD_ITEMS } from './menu';
import { ORIGIN } from './origin';
import { WEB_PREFERENCES } from './security';

export interface MainWindow {
  /** On macOS the app outlives its window, so there may be none. */
  readonly current: BrowserWindow | undefined;
  /** Brings the window forward, opening it if need be, and resolves once its page has loaded. */
  show(): Promise<BrowserWindow>;
}

function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    // Electron keeps the size, place and maximised state under this name, and fits them to the displays of the day.
    name: 'main',
    windowStatePersistence: true,
    width: 1280,
    height: 800,
    minWidth: 640,
    minHeight: 480,
    show: false,
    webPreferences: WEB_PREFERENCES,
  });
  window.once('ready-to-show', () => window.show());
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText)
      Menu.buildFromTemplate(isEditable ? CLIPBOARD_ITEMS : [{ role: 'copy' }]).popup();
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    dialog.showErrorBox('The window stopped', `It will open again, with all that was saved. (${reason})`);
    window.reload();
  });
  return window;
}

export function createMainWindow(): MainWindow {
  let current: BrowserWindow | undefined;
  return {
    get current() {
      return current;
    },
    async show() {
      if (current) {
        if (current.isMinimized()) current.restore();
        current.show();
        return current;
      }
      const window = (current = createWindow());
      window.once('closed', () => (current = undefined));
      // Closing or reloading a window while it loads fails the load, and is no fault.
      await window.loadURL(`${ORIGIN}/`).catch((error: { code?: string }) => {
        if (!window.isDestroyed() && error.code !== 'ERR_ABORTED') throw error;
      });
      return window;
    },
  };
}
