import type { CsvRows } from '../files/sheets/write-csv';
import type { Records } from '../records/records';
import { ruleSetIn } from '../rules/rule-sets';
import { rivalsOf, type Career } from './careers';
import type { Fight } from './fights';
import { occasionOf, type JournalLine } from './journal';
import type { Effect } from './ledger';
import { effectInWords, fightInWords, presentName } from './words';

export const COLUMNS = ['wins', 'losses', 'draws', 'kills', 'titles', 'rating'] as const;
export type Column = (typeof COLUMNS)[number];

export function figureOf(career: Career, column: Column): number {
  return column === 'titles'
    ? career.titles.length
    : column === 'rating'
      ? Math.round(career.rating)
      : career[column];
}

/** The highest first, each army followed by its units. */
export function ranked(careers: ReadonlyMap<string, Career>, by: Column = 'rating'): Career[] {
  const all = [...careers.values()].sort((a, b) => figureOf(b, by) - figureOf(a, by) || b.rating - a.rating);
  const units = all.filter(({ of }) => of);
  return all.filter(({ of }) => !of).flatMap((side) => [side, ...units.filter(({ of }) => of === side.key)]);
}

export function recordsTable(
  records: Records,
  careers: ReadonlyMap<string, Career>,
  listed: Career[],
): CsvRows {
  const named = (key: string | null | undefined): string =>
    key ? presentName(records, careers.get(key)!) : '';
  return [
    ['Name', 'Army', 'Game', 'Wins', 'Losses', 'Draws', 'Kills', 'Titles', 'Rating', 'Chief rival'],
    ...listed.map((career) => [
      named(career.key),
      named(career.of),
      ruleSetIn(records, career.ruleSet).name,
      ...COLUMNS.map((column) => figureOf(career, column)),
      named(rivalsOf(career)[0]?.key),
    ]),
  ];
}

export function resultFor({ winner }: Fight, side: number): string {
  return winner === null ? 'Drew' : winner === side ? 'Won' : 'Lost';
}

export function historyTable(
  records: Records,
  { history }: Career,
  dayOf: (time: string) => string,
): CsvRows {
  return [
    ['Date', 'Occasion', 'Opponent', 'Result', 'Rating'],
    ...history.map(({ fight, side, rating }) => [
      dayOf(fight.at),
      occasionOf(records, fight),
      fight.sides[1 - side]!.name,
      resultFor(fight, side),
      Math.round(rating),
    ]),
  ];
}

/** A row for every fight and effect, however they are folded on screen. */
export function journalTable(
  records: Records,
  lines: readonly JournalLine[],
  effectsOf: (fight: Fight) => readonly Effect[],
  dayOf: (time: string) => string,
): CsvRows {
  const rows = lines.flatMap((line) => {
    const day = dayOf(line.at);
    const undone = (thing: { undone?: boolean }): string => (thing.undone ? 'yes' : '');
    if (line.sort === 'deed') return [[day, line.deed.type, '', line.text, undone(line.deed)]];
    if (line.sort !== 'fights') return [[day, line.sort, '', line.text, '']];
    return line.fights.flatMap((fight) => {
      const occasion = occasionOf(records, fight);
      return [
        [day, 'result', occasion, fightInWords(fight), ''],
        ...effectsOf(fight).map((effect) => [
          day,
          effect.rule,
          occasion,
          effectInWords(records, effect),
          undone(effect),
        ]),
      ];
    });
  });
  return [['Date', 'Sort', 'Occasion', 'Entry', 'Undone'], ...rows];
}
