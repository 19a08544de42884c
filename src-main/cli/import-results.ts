import { InputError } from '#shared/base/input-error';
import { quote } from '#shared/base/words';
import { countOf, importInWords, importResults } from '#shared/results/sheets/import';
import { readResults } from '#shared/results/sheets/read';
import type { ResultSheets } from '#shared/results/sheets/recognise';
import { gameInWords } from '#shared/results/words';
import type { Importer, ImportFlags } from './import';
import { table } from './table';

export function resultsImporter(sheets: ResultSheets, { dates, player, match }: ImportFlags): Importer {
  const { games, warnings, unclearDate, needsPlayer } = readResults(sheets, { dates, player });
  if (games.length === 0)
    throw new InputError(
      ['It is a sheet of results with no finished game.', ...warnings.slice(0, 5)].join('\n'),
    );
  if (unclearDate && !dates)
    throw new InputError(
      `${unclearDate.where}: the date ${quote(unclearDate.cell)} is ambiguous. Add --dates dmy if the day comes first, or --dates mdy if the month does${unclearDate.orders.includes('ymd') ? ', or --dates ymd if the year does' : ''}.`,
    );
  if (needsPlayer && !player?.trim())
    throw new InputError('It names only the opponents. Add --player NAME to say whose games these are.');
  return (library) => {
    const done = importResults(games, library, match !== 'never');
    const [added, corrected] = [countOf(done, 'added'), countOf(done, 'corrected')];
    const lines = done.rows.map(({ game, fate }) => [game.date ?? '', gameInWords(game), fate]);
    return {
      change: done.change,
      json: { kind: 'results', warnings, games: games.length, players: done.players, added, corrected },
      text: () => `${table([['Date', 'Result', ''], ...lines])}\n\n${importInWords(done)}.`,
    };
  };
}
