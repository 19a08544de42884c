import { BrowserWindow, dialog, Menu } from 'electron';
import { CLIPBOARD_ITEMS } from './menu';
import { ORIGIN } from './origin';
import { WEB_PREFERENCES } from './security';
import { lastWindowState, rememberWindowState } from './window-state';

export interface MainWindow {
  /** Brings the window forward, opening it if need be, and resolves once its page has loaded. */
  show(): Promise<BrowserWindow>;
}

function createWindow(): BrowserWindow {
  const last = lastWindowState();
  const window = new BrowserWindow({
    ...(last?.bounds ?? { width: 1280, height: 800 }),
    minWidth: 640,
    minHeight: 480,
    show: false,
    webPreferences: WEB_PREFERENCES,
  });
  window.once('ready-to-show', () => {
    // Maximising shows a window, so it waits until there is something to see.
    if (last?.maximised) window.maximize();
    window.show();
  });
  window.on('close', () => rememberWindowState(window));
  // When Windows shuts down, no window is closed.
  window.on('session-end', () => rememberWindowState(window));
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
  // On macOS the app outlives its window, so there may be none.
  let current: BrowserWindow | undefined;
  return {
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
