import { app, type Session, shell, type WebContents, type WebPreferences } from 'electron';
import { isOurs } from './origin';

export const WEB_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
};

/** For copying text and for bed mode. Left alone, Electron grants everything. */
const PERMITTED = ['clipboard-sanitized-write', 'fullscreen', 'screen-wake-lock'];

/** Chromium's own requests pass no session's filter, so no name may be looked up. Call it before the app is ready. */
export function stayOffline(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
}

export function restrictSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(PERMITTED.includes(permission)),
  );
  session.setPermissionCheckHandler((_contents, permission) => PERMITTED.includes(permission));
  // Even when it is off, the spelling checker downloads a dictionary for each of its languages.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];
  session.webRequest.onBeforeRequest({ urls }, (_details, answer) => answer({ cancel: true }));
}

function openOutside(url: string): void {
  if (url.startsWith('https://')) shell.openExternal(url).catch(console.error);
}

/** A window stays in the app, and opens no other but a display. A link to the web goes to the user's own browser. */
export function restrictContents(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    if (isOurs(event.url)) return;
    event.preventDefault();
    if (event.isMainFrame) openOutside(event.url);
  });
  contents.setWindowOpenHandler(({ url }) => {
    if (isOurs(url) && url.endsWith('?display=')) {
      const window = { autoHideMenuBar: true, webPreferences: WEB_PREFERENCES };
      return { action: 'allow', overrideBrowserWindowOptions: window };
    }
    openOutside(url);
    return { action: 'deny' };
  });
}
