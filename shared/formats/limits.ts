import { InputError } from '../input-error';

const MEGABYTE = 1024 * 1024;

/** Well above what people bring, and low enough that refusing a file takes little time or memory. */
export const LIMITS = {
  fileBytes: 50 * MEGABYTE,
  unpackedBytes: 200 * MEGABYTE,
  archiveFiles: 10_000,
  rows: 200_000,
  columns: 1_000,
  cells: 4_000_000,
  cellCharacters: 1_000_000,
  nesting: 100,
  rosterBytes: 20 * MEGABYTE,
  rosterUnits: 2_000,
  /** Selections, profiles and rules. */
  rosterUnitParts: 2_000,
  /** Types of cost, and the stat lines of one unit. */
  rosterKinds: 50,
  /** A guess at the figures of one stat line goes no higher. */
  rosterFigures: 999,
} as const;

export function tooMany(what: string, limit: number): InputError {
  return new InputError(
    `It has more than ${limit.toLocaleString('en-GB')} ${what}, which is the most that can be imported at once. ` +
      'Split it into smaller files.',
  );
}

export function checkSize(bytes: number, limit: number = LIMITS.fileBytes, what = 'MB of data'): void {
  if (bytes > limit) throw tooMany(what, limit / MEGABYTE);
}
