import type { Kinds } from './kinds';

/**
 * The type of each kind of record. A feature adds its own, beside its schema, and `app/kinds.ts` lists them all.
 * @public
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface RecordTypes {}

export type Kind = keyof RecordTypes;
export type RecordOf<K extends Kind> = RecordTypes[K];
export type LibraryRecord = RecordOf<Kind>;

/** The records that are read only when their game is opened, so that years of play don't slow the start. */
export type GamePart = RecordOf<'opening' | 'step'>;

export function isGamePart(record: LibraryRecord): record is GamePart {
  return record.kind === 'opening' || record.kind === 'step';
}

/** The app's lists of everything. A library carries them, which is how code below `app` reaches them. */
export interface Composition {
  readonly kinds: Kinds;
}

/** Read access to a library's records, in the window or in main. */
export interface Records extends Composition {
  /** A record, even one in the bin. */
  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined;
  /** Every record of a kind that is not in the bin, oldest first. */
  all<K extends Kind>(kind: K): readonly RecordOf<K>[];
  /** Every record of a kind that is in the bin. */
  binned<K extends Kind>(kind: K): readonly RecordOf<K>[];
  /** What a kept file of JSON holds: `undefined` until it has been read, and null if it is lost. */
  document(name: string): object | null | undefined;
}

/** What pure code cannot make for itself. */
export interface Stamps {
  newId(): string;
  /** The time, in ISO 8601. */
  now(): string;
}
