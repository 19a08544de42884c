import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { importInWords, importResults, type Fate, type ResultsImport } from './import';
import { readResults, type Reading, type ResultChoices } from './read';
import type { ResultSheets } from './recognise';

export interface ResultWishes extends ResultChoices {
  /** Every row is a new game, even if the library has one like it. */
  again: boolean;
}

/** What an import would do. It is small however long the sheet, so a worker can send one after every choice. */
export interface ResultsPreview extends Omit<Reading, 'games'> {
  summary: string;
  /** The first of them, with those that change something at the top. */
  rows: ResultsImport['rows'];
  count: number;
  changes: boolean;
  /** Whether any row is a game that the library has. */
  matches: boolean;
  newPlayers: string[];
}

const ORDER: Fate[] = ['corrected', 'added', 'binned', 'known'];
const MOST_LISTED = 200;

export function resultsPreviewer(
  sheets: ResultSheets,
  library: Records & Stamps,
): { preview(wishes: ResultWishes): ResultsPreview; change(wishes: ResultWishes): Change } {
  const { unclearDate, needsPlayer } = readResults(sheets);

  function outcomeOf({ dates, player, again }: ResultWishes): ResultsImport & Pick<Reading, 'warnings'> {
    const { games, warnings } = readResults(sheets, {
      dates: unclearDate && (dates ?? unclearDate.usual ?? 'dmy'),
      player,
    });
    return { ...importResults(games, library, !again), warnings };
  }

  return {
    preview(wishes) {
      const done = outcomeOf(wishes);
      const rows = ORDER.flatMap((fate) => done.rows.filter((row) => row.fate === fate));
      return {
        unclearDate,
        needsPlayer,
        warnings: done.warnings,
        summary: importInWords(done),
        rows: rows.slice(0, MOST_LISTED),
        count: rows.length,
        changes: done.change.put.length > done.newPlayers.length,
        matches: rows.some(({ fate }) => fate !== 'added'),
        newPlayers: done.newPlayers.map(({ name }) => name),
      };
    },
    change: (wishes) => outcomeOf(wishes).change,
  };
}
