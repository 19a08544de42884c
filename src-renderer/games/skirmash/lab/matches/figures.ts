import type { CsvRows } from '#shared/files/sheets/write-csv';
import { gamesIn, type Tally } from '#shared/games/skirmash/studies/simulation';
import { estimate, type Estimate } from '#shared/lab/interval';

export type Outcome = { label: string; count: number; estimate: Estimate };

export function outcomesOf(tally: Tally, [a, b]: readonly string[]): Outcome[] {
  const counts = [
    [`Won by ${a}`, tally.win],
    [`Won by ${b}`, tally.loss],
    ['Drawn', tally.draw],
  ] as const;
  return counts.map(([label, count]) => ({ label, count, estimate: estimate(count, gamesIn(tally)) }));
}

export function outcomeRows(tally: Tally, names: readonly string[]): CsvRows {
  const games = gamesIn(tally);
  const bySide = (label: string, counts: number[]): CsvRows =>
    counts.map((count, side) => [`${label} ${names[side]}`, count, games, count / games, '', '']);
  return [
    ['Result', 'Count', 'Games', 'Per game', 'Low (95%)', 'High (95%)'],
    ...outcomesOf(tally, names).map(({ label, count, estimate: { share, low, high } }) => [
      label,
      count,
      games,
      share,
      low,
      high,
    ]),
    ...bySide('Kills by', tally.kills),
    ...bySide('Wipe-outs by', tally.wipeOuts),
    ...bySide('First-round wipe-outs by', tally.firstRoundWipeOuts),
    ['Rounds', tally.rounds, games, tally.rounds / games, '', ''],
  ];
}
