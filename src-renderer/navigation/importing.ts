import { createContext } from 'svelte';
import type { Army } from '#shared/armies/records';
import type { Folder } from '../ui/folders';

/** How an import starts. With no source, the dialog asks for one. */
export interface ImportRequest {
  /** A file, pasted text, or files of game data. */
  source?: File | string | Folder;
  /** The army to add to, whose rule set the table must then be for. */
  army?: Army;
  /** What a sheet is to be taken for. */
  as?: 'paints' | 'results';
}

/** What a screen can ask of the frame around it. */
export interface Frame {
  startImport(request?: ImportRequest): void;
  /** Imports each in turn, and all the loose files of game data as one. */
  importFiles(picked: (File | Folder)[], army?: Army): void;
  /** Opens the dialog in which the user ticks the games that they play. */
  pickGames(): void;
}

export const [useShell, provideShell] = createContext<Frame>();
