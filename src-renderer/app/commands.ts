import { THEME } from '../library/appearance';
import type { Library } from '../library/library';
import type { Direction } from '../library/undo.svelte';
import type { Frame } from '../navigation/importing';
import { go, href } from '../navigation/routes';

/** What a command can work on. */
export interface Shell extends Frame {
  library: Library;
  open(dialog: 'palette' | 'keys' | 'games' | 'manual'): void;
  step(direction: Direction): void;
}

/** Something that can be done from any screen: by its keys, from the palette, or from main's menu by its id. */
export interface Command {
  id: string;
  label: string;
  keys?: string[];
  repeats?: boolean;
  run(shell: Shell): void;
}

export const COMMANDS: readonly Command[] = [
  { id: 'find', label: 'Find anything', keys: ['mod+k'], run: (shell) => shell.open('palette') },
  { id: 'keys', label: 'List the keys', keys: ['?'], run: (shell) => shell.open('keys') },
  { id: 'help', label: 'Help with this screen', keys: ['F1'], run: (shell) => shell.open('manual') },
  { id: 'undo', label: 'Undo', keys: ['mod+z'], repeats: true, run: (shell) => shell.step('undo') },
  {
    id: 'redo',
    label: 'Redo',
    keys: ['mod+shift+z', 'mod+y'],
    repeats: true,
    run: (shell) => shell.step('redo'),
  },
  { id: 'import', label: 'Import a file, or paste a list or a table', run: (shell) => shell.startImport() },
  { id: 'new-army', label: 'New army', run: () => go(href('armies', { open: 'new' })) },
  { id: 'games', label: 'Choose your games, or see the other games', run: (shell) => shell.pickGames() },
  { id: 'bin', label: 'Open the bin', run: () => go(href('armies', { open: 'bin' })) },
  { id: 'backups', label: 'Back up, restore or export the library', run: () => go(href('settings/backups')) },
  { id: 'samples', label: 'Remove the samples', run: () => go(href('settings/samples')) },
  { id: 'theme-light', label: 'Light theme', run: ({ library }) => library.remember(THEME, 'light') },
  { id: 'theme-dark', label: 'Dark theme', run: ({ library }) => library.remember(THEME, 'dark') },
  { id: 'theme-system', label: 'System’s theme', run: ({ library }) => library.remember(THEME, 'system') },
];
