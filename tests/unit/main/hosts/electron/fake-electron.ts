// Stands in for `electron` in the unit tests. `npm run typecheck` holds every member to its type in electron.d.ts.
import { EventEmitter } from 'node:events';
import { tmpdir } from 'node:os';
import type * as Real from 'electron';
import { type Mock, vi } from 'vitest';

/** Some of an object's members, as spies with the real signatures. */
type Spies<Whole, Name extends keyof Whole> = {
  [Key in Name]: Whole[Key] extends (...args: infer Args) => infer Result
    ? Mock<(...args: Args) => Result>
    : never;
};

let isReady = false;
let resolveReady: () => void;
const ready = new Promise<void>((resolve) => (resolveReady = resolve));

export function becomeReady() {
  isReady = true;
  resolveReady();
}

function needs(state: boolean, what: string) {
  if (isReady !== state)
    throw new Error(`${what} cannot be used ${isReady ? 'after' : 'before'} the app is ready`);
}

const appMembers: Spies<
  Real.App,
  | 'whenReady'
  | 'requestSingleInstanceLock'
  | 'quit'
  | 'exit'
  | 'getPath'
  | 'setPath'
  | 'getVersion'
  | 'setAboutPanelOptions'
  | 'setAppUserModelId'
> &
  Pick<Real.App, 'isPackaged'> & { commandLine: Spies<Real.CommandLine, 'appendSwitch'> } = {
  commandLine: { appendSwitch: vi.fn(() => needs(false, 'appendSwitch')) },
  isPackaged: true,
  whenReady: vi.fn(() => ready),
  requestSingleInstanceLock: vi.fn(() => true),
  quit: vi.fn(),
  exit: vi.fn(),
  getPath: vi.fn(() => tmpdir()),
  setPath: vi.fn(),
  getVersion: vi.fn(() => '1.2.3'),
  setAboutPanelOptions: vi.fn(),
  setAppUserModelId: vi.fn(),
};
export const app = Object.assign(new EventEmitter(), appMembers);

export const protocol: Spies<Real.Protocol, 'registerSchemesAsPrivileged' | 'handle'> = {
  registerSchemesAsPrivileged: vi.fn(() => needs(false, 'registerSchemesAsPrivileged')),
  handle: vi.fn(() => needs(true, 'protocol.handle')),
};

type FakeSession = Spies<
  Real.Session,
  | 'setPermissionRequestHandler'
  | 'setPermissionCheckHandler'
  | 'setSpellCheckerEnabled'
  | 'setSpellCheckerLanguages'
> & { webRequest: Pick<Real.WebRequest, 'onBeforeRequest'> };

const sessionMembers: FakeSession = {
  setPermissionRequestHandler: vi.fn(),
  setPermissionCheckHandler: vi.fn(),
  setSpellCheckerEnabled: vi.fn(),
  setSpellCheckerLanguages: vi.fn(),
  webRequest: { onBeforeRequest: vi.fn() },
};
const defaultSession = Object.assign(new EventEmitter(), sessionMembers);
export const session = {
  get defaultSession() {
    needs(true, 'session');
    return defaultSession;
  },
};

export const shell: Spies<Real.Shell, 'openExternal' | 'openPath'> = {
  openExternal: vi.fn(async () => {}),
  openPath: vi.fn(async () => ''),
};

export const dialog = {
  showErrorBox: vi.fn(),
  showMessageBoxSync: vi.fn(() => (needs(true, 'showMessageBoxSync'), 0)),
  showOpenDialog: vi.fn(async (): Promise<Real.OpenDialogReturnValue> => ({ canceled: true, filePaths: [] })),
  showSaveDialog: vi.fn(async (): Promise<Real.SaveDialogReturnValue> => ({ canceled: true, filePath: '' })),
} satisfies Partial<Real.Dialog>;

export const screen: Spies<Real.Screen, 'getDisplayMatching'> = {
  getDisplayMatching: vi.fn(() => {
    needs(true, 'screen');
    return { workArea: { x: 0, y: 30, width: 1920, height: 1050 } } as Real.Display;
  }),
};

export const menu: Spies<Real.Menu, 'popup'> = { popup: vi.fn() };

export const Menu: Spies<typeof Real.Menu, 'buildFromTemplate' | 'setApplicationMenu'> = {
  buildFromTemplate: vi.fn(() => menu as unknown as Real.Menu),
  setApplicationMenu: vi.fn(),
};

/** Shared by every window's contents, so that a test can set what a page will answer before it opens. */
export const pages: Spies<
  Real.WebContents,
  'executeJavaScript' | 'printToPDF' | 'print' | 'setWindowOpenHandler'
> = {
  executeJavaScript: vi.fn(async () => null),
  printToPDF: vi.fn(async () => Buffer.from('%PDF-1.7')),
  print: vi.fn((_options, done) => done?.(true, '')),
  setWindowOpenHandler: vi.fn(),
};

/** Wayland may not. */
export const display = { paintsHiddenWindows: true };

/** Every window that has been opened, in order. */
export const windows: BrowserWindow[] = [];

type WindowMembers =
  | 'loadURL'
  | 'show'
  | 'restore'
  | 'reload'
  | 'close'
  | 'isMinimized'
  | 'isDestroyed'
  | 'destroy'
  | 'maximize'
  | 'isMaximized'
  | 'getNormalBounds';

export class BrowserWindow extends EventEmitter implements Pick<Real.BrowserWindow, WindowMembers> {
  readonly options: Real.BrowserWindowConstructorOptions;
  readonly webContents = Object.assign(new EventEmitter(), pages);
  url = '';
  visible = false;
  minimized = false;
  maximized = false;
  bounds: Real.Rectangle = { x: 0, y: 0, width: 800, height: 600 };
  destroyed = false;
  reload = vi.fn();
  close = vi.fn(() => void this.emit('close'));

  constructor(options: Real.BrowserWindowConstructorOptions) {
    super();
    needs(true, 'BrowserWindow');
    this.options = options;
    windows.push(this);
    app.emit('web-contents-created', {}, this.webContents);
  }

  async loadURL(url: string) {
    this.url = url;
    if (display.paintsHiddenWindows) this.emit('ready-to-show');
    this.webContents.emit('did-stop-loading');
  }
  show = () => void (this.visible = true);
  restore = () => void (this.minimized = false);
  isMinimized = () => this.minimized;
  maximize = () => void (this.maximized = true);
  isMaximized = () => this.maximized;
  getNormalBounds = () => this.bounds;
  isDestroyed = () => this.destroyed;
  destroy() {
    this.destroyed = true;
    this.emit('closed');
    if (windows.every((window) => window.destroyed)) app.emit('window-all-closed');
  }
}

/** What a page's `fetch` does: it reaches whatever was mounted on the scheme. */
export async function fetchInApp(url: string, init?: RequestInit): Promise<Response> {
  const [, handler] = protocol.handle.mock.lastCall!;
  return handler(new Request(url, init));
}

/** What a page's click on a link with `download` does. */
export function startDownload(name: string, savePath: string) {
  const members: Spies<Real.DownloadItem, 'getFilename' | 'getSavePath' | 'setSaveDialogOptions'> = {
    getFilename: vi.fn(() => name),
    getSavePath: vi.fn(() => savePath),
    setSaveDialogOptions: vi.fn(),
  };
  const item = Object.assign(new EventEmitter(), members);
  defaultSession.emit('will-download', {}, item);
  return item;
}
