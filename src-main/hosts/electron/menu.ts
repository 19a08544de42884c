import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '#shared/app/api/news';

export interface MenuActions {
  send(command: MenuCommand): void;
  showLibrary(): void;
}

const separator: Item = { type: 'separator' };

export const CLIPBOARD_ITEMS: Item[] = [
  { role: 'cut' },
  { role: 'copy' },
  { role: 'paste' },
  { role: 'selectAll' },
];

export function menuTemplate(platform: NodeJS.Platform, { send, showLibrary }: MenuActions): Item[] {
  const mac = platform === 'darwin';

  /**
   * The page handles these keys itself, so the menu only shows them. macOS registers them regardless, but offers a
   * key to the menu only when the page has let it pass, so no key does its work twice.
   */
  const pageItem = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    registerAccelerator: false,
    click: () => send(command),
  });

  const menus: Item[] = [
    {
      label: '&File',
      submenu: [
        { label: '&Import…', accelerator: 'CmdOrCtrl+O', click: () => send('import') },
        { label: 'Show &Library Folder', click: showLibrary },
        separator,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        pageItem('&Undo', 'undo', 'CmdOrCtrl+Z'),
        pageItem('&Redo', 'redo', 'Shift+CmdOrCtrl+Z'),
        separator,
        ...CLIPBOARD_ITEMS,
        separator,
        pageItem('&Find Anything…', 'find', 'CmdOrCtrl+K'),
      ],
    },
    {
      label: '&View',
      submenu: [
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        separator,
        { role: 'togglefullscreen' },
        separator,
        { role: 'reload' },
        { role: 'toggleDevTools' },
      ],
    },
  ];
  // `?` is no accelerator here, or macOS would take it from text fields.
  const help = [pageItem('&Manual', 'help', 'F1'), pageItem('&Keys', 'keys')];
  return mac
    ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }, { role: 'help', submenu: help }]
    : [...menus, { label: '&Help', submenu: [...help, { role: 'about' }] }];
}
