import { createContext } from 'svelte';
import type { News } from '#shared/app/api/news';
import type { Json } from '#shared/base/json';
import type { Change } from '#shared/records/changes';
import type { GamePart, Records, Stamps } from '#shared/records/records';
import type { Setting } from '#shared/records/settings';
import type { KeptFiles } from './kept-files.svelte';

export interface ApplyOptions {
  /** False for what has an undo of its own, as a game has. */
  undoable?: boolean;
  /** Changes in a row with the same key are undone as one, and sent as one if they wait, as the letters of a name are. */
  merge?: string;
  /** Its records were read from JSON, so they need no copying to be as main will store them. */
  plain?: boolean;
}

/** Whether edits are reaching the disk. Only `saved` and `saving` take edits; the others say why not. */
export type SaveState = { is: 'saved' | 'saving' } | { is: 'host-lost' | 'stopped'; why: string };

export type WindowNews = Extract<News, { type: 'menu' | 'file' | 'backups' | 'restored' | 'moved' }>;

/** Why an edit was taken back or an undo was not made, in words for the user. */
export interface Refusal {
  message: string;
  /** Makes the edit again. It is offered when the cause can be put right, as a full disk can. */
  retry?(): void;
}

/** The library as a window holds it. Reading it is reactive, and its records are plain and never mutated. */
export interface Library extends Records, Stamps, KeptFiles {
  readonly state: SaveState;
  /** How many edits are on screen and not yet on disk. It is not reactive. */
  readonly unsent: number;
  /** Waits for those edits. False if any was refused. */
  allSaved(): Promise<boolean>;
  /**
   * Shows the change at once, and resolves true when it is on disk. If main refuses it, it is taken back, the
   * user is told why, and this resolves false.
   */
  apply(change: Change, options?: ApplyOptions): Promise<boolean>;
  /** The labels of what would be undone and redone. */
  readonly undoLabel: string | null;
  readonly redoLabel: string | null;
  /** Where in the app that change was made, so that its undoing can be shown. */
  placeOf(way: 'undo' | 'redo'): string | undefined;
  undo(): Promise<boolean>;
  redo(): Promise<boolean>;
  /** Reads a game's opening and steps, after which `get` finds them. */
  loadGame(gameId: string): Promise<GamePart[]>;
  setting<Value extends Json>(setting: Setting<Value>): Value;
  /** Remembers a choice, outside the undo history. */
  remember<Value extends Json>(setting: Setting<Value>, value: Value): void;
  /**
   * Listens for menu commands, opened files, backups and restores, and gives the function that stops listening. What came before
   * the first listener is kept for it.
   */
  onNews(listener: (news: WindowNews) => void): () => void;
}

export const [useLibrary, provideLibrary] = createContext<Library>();
