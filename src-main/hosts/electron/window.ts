import { app, BrowserWindow, dialog, Menu } from 'electron';
import { CLIPBOARD_ITEMS } from './menu';
import { ORIGIN } from './origin';
import { WEB_PREFERENCES } from './security';
import { lastWindowState, rememberWindowState } from './window-state';

const LAST_SAVE_MS = 400;

export interface MainWindow {
  /** Brings the window forward, opening it if need be, and resolves once its page has loaded. */
  show(): Promise<BrowserWindow>;
}

/** Whether the user takes the first answer, as Enter and Escape both do. */
function agrees(
  window: BrowserWindow,
  question: { message: string; detail: string },
  ...buttons: [string, string]
): boolean {
  return (
    dialog.showMessageBoxSync(window, {
      type: 'warning',
      ...question,
      buttons,
      defaultId: 0,
      cancelId: 0,
    }) === 0
  );
}

/** Electron asks nothing when a page objects to closing: left alone, the window would just stay open. */
function guardUnsaved(window: BrowserWindow): void {
  let tryAgain: (() => void) | undefined;
  let triedAgain = false;
  // An objection calls off a quit, and on macOS closing the window would not take it up again.
  const quitting = (): void => void (tryAgain = () => app.quit());
  app.on('before-quit', quitting);
  window.once('closed', () => app.off('before-quit', quitting));
  window.on('close', () => (tryAgain ??= () => window.isDestroyed() || window.close()));

  window.webContents.on('will-prevent-unload', (event) => {
    // Closing commits what was being typed, which needs a moment to reach the disk and no question.
    if (tryAgain && !triedAgain) {
      triedAgain = true;
      return void setTimeout(tryAgain, LAST_SAVE_MS);
    }
    [tryAgain, triedAgain] = [undefined, false];
    const question = { message: 'Some edits are not saved yet.', detail: 'If you leave now, they are lost.' };
    if (!agrees(window, question, 'Stay', 'Leave')) event.preventDefault();
  });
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
  let revealed = false;
  function reveal(): void {
    if (revealed) return;
    revealed = true;
    // Maximising shows a window, so it waits until there is something to see.
    if (last?.maximised) window.maximize();
    window.show();
  }
  window.once('ready-to-show', reveal);
  // Under Wayland a hidden window may never be painted, and so never be ready to show.
  window.webContents.once('did-stop-loading', reveal);
  window.on('close', () => rememberWindowState(window));
  // When Windows shuts down, no window is closed.
  window.on('session-end', () => rememberWindowState(window));
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText)
      Menu.buildFromTemplate(isEditable ? CLIPBOARD_ITEMS : [{ role: 'copy' }]).popup();
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    // A window that cannot start at all would otherwise be reopened for ever.
    const question = { message: 'The window stopped.', detail: `All that was saved is safe. (${reason})` };
    if (agrees(window, question, 'Open it again', 'Close')) window.reload();
    else window.destroy();
  });
  guardUnsaved(window);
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
