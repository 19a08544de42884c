import { InputError } from '../base/input-error';
import { showNumber } from '../base/locale';

const MEGABYTE = 1024 * 1024;

/** Well above what people bring, and low enough that refusing a file takes little time or memory. See docs/manual/limits.md. */
export const LIMITS = {
  fileBytes: 50 * MEGABYTE,
  unpackedBytes: 200 * MEGABYTE,
  archiveFiles: 10_000,
  /** Blank ones too, of which Excel may write a million. */
  lines: 2_000_000,
  rows: 100_000,
  columns: 1_000,
  cells: 4_000_000,
  cellCharacters: 1_000_000,
  /** Of all the cells together. A workbook stores a text once, however many cells show it. */
  characters: 50_000_000,
  tabs: 1_000,
  cellStyles: 100_000,
  nesting: 100,
  /** Of one tag, or of what lies between two. */
  xmlPieceBytes: 8 * MEGABYTE,
  /** The values of JSON, or the elements and attributes of XML, in a file that is held whole. */
  values: 1_000_000,
  /** Also the profiles of a table, each of which becomes a unit. The builder draws every unit. */
  armyUnits: 5_000,
  armyProfiles: 50_000,
  libraryFiles: 100_000,
  /** Unpacked, of the snapshot or any one game in a `.sandtable` file. */
  libraryBytes: 100 * MEGABYTE,
  libraryValues: 10_000_000,
  libraryLists: 2_500_000,
  rosterBytes: 20 * MEGABYTE,
  rosterUnits: 2_000,
  /** Selections, profiles and rules. */
  rosterUnitParts: 2_000,
  /** Types of cost, and the stat lines of one unit. */
  rosterKinds: 50,
  /** A guess at the figures of one stat line goes no higher. */
  rosterFigures: 999,
  /** A long list as text has a hundredth of this. */
  textListCharacters: 1_000_000,
  /** The most that "3 × Name" is read as. */
  textCopies: 99,
  textForces: 100,
  /** Of a list as text, with game data. */
  matchedUnits: 300,
  /** Unpacked, of all the game data that is added at once. */
  gameDataBytes: 300 * MEGABYTE,
  catalogues: 2_000,
  catalogueValues: 3_000_000,
  /** Of one force or selection, through all its groups. */
  options: 20_000,
  listSelections: 50_000,
  /** Of one option. */
  listAmount: 9_999,
} as const;

/** What to do about a limit that splitting the file would not get round. */
export const REMEDIES = {
  longCell: 'Shorten that cell, or look for a quotation mark that is out of place.',
  columns: 'Delete the columns that you do not need.',
  styles: 'Save it as CSV, and import that.',
  saveAs: 'Save it as XLSX or CSV, and try again.',
  malformed: 'It is probably damaged. Save or export it again.',
  smaller: 'Make it smaller in the app that saved it.',
  anyFile: 'Make it smaller, or split it if it is a spreadsheet.',
  gameData: 'Add one game at a time, or only the catalogues that you play.',
  rosterUnit: 'Take that unit out of the list, and export it again.',
  library:
    'Unzip it, renamed to .zip if need be. Then open that folder with "Open another library" in Settings, or with --library.',
  photosApart: "If it is a backup, copy its library's photos and files folders into that folder.",
} as const;

export function tooMany(what: string, limit: number, remedy = 'Split it into smaller files.'): InputError {
  return new InputError(
    `It has more than ${showNumber(limit)} ${what}, which is the most that can be imported at once. ${remedy}`,
  );
}

export function checkSize(
  bytes: number,
  limit: number = LIMITS.fileBytes,
  what = 'MB of data',
  remedy: string = REMEDIES.anyFile,
): void {
  if (bytes > limit) throw tooMany(what, limit / MEGABYTE, remedy);
}

/** This comes before any work that costs memory for each line. */
export function checkLines(text: string): void {
  for (const end of '\n\r') {
    let lines = 0;
    for (let at = text.indexOf(end); at >= 0; at = text.indexOf(end, at + 1))
      if (++lines > LIMITS.lines) throw tooMany('lines', LIMITS.lines);
  }
}
