import type { DecimalMark } from '../../base/locale';
import { fold, quote } from '../../base/words';
import { splitComment } from '../../files/sheets/layout';
import { columnLetters } from '../../files/sheets/sheet';
import { playerKey } from '../../players/players';
import { LONGEST_PLAYER_NAME } from '../../players/records';
import { leaders } from '../log';
import type { Account } from '../records';
import { readOutcome, readScore, readScoreline } from './cells';
import { knownColumns, type Columns, type GameRole } from './columns';

type Side = Account['sides'][number];
type Warn = (text: string) => void;

export interface Layout {
  headings: string[];
  columns: Columns;
}

export const ONE_SIDED = 'does not name both sides';

const NOBODY = /^([-–—?]*|n\/?a|tb[acd])$/i;
const OPPOSITES = { won: 'lost', drawn: 'drawn', lost: 'won' };
const PLACES = [/^((player|p) ?)?(1|a|one)$|^me$/, /^((player|p) ?)?(2|b|two)$|^(opp|opponent|them)$/];

/** The sides that some words name: by player, by army, by place, or by the heading of their column. */
function sidesCalled(words: string, sides: readonly Side[], { headings, columns }: Layout): number[] {
  const [key, folded] = [playerKey(words), fold(words)];
  const tests: ((side: Side, at: number) => unknown)[] = [
    ({ name }) => playerKey(name) === key,
    ({ name, army = '', faction = '' }) => [name, army, faction].some((each) => fold(each) === folded),
    (_, at) => PLACES[at]?.test(folded) || fold(headings[columns.sides[at]!.name!] ?? '') === folded,
    ({ name }) => folded.length > 1 && fold(name).split(' ').includes(folded),
  ];
  const found = tests.map((test) => [...sides.keys()].filter((at) => folded && test(sides[at]!, at)));
  return found.find((some) => some.length === 1) ?? [];
}

/** Who won, by a cell that is written from the side `from`. Null if it does not say. */
function winnersBy(cell: string, from: number, sides: readonly Side[], layout: Layout): number[] | null {
  const named = sidesCalled(cell, sides, layout);
  if (named.length > 0) return named;
  const { outcome, who } = readOutcome(splitComment(cell)[0]);
  if (outcome === 'drawn') return [];
  const [subject] = who || !outcome ? sidesCalled(who, sides, layout) : [from];
  if (subject === undefined) return null;
  return outcome === 'lost' ? [...sides.keys()].filter((at) => at !== subject) : [subject];
}

/** A row as a game, but for its date, or else why it is none. Columns that are not known go into the notes. */
export function readRow(
  cells: readonly string[],
  layout: Layout,
  owner: string,
  warn: Warn,
  decimal: DecimalMark | null = null,
): Account | string {
  const { columns, headings } = layout;
  const text = (at: number | undefined): string => {
    const cell = cells[at!] ?? '';
    return NOBODY.test(cell) ? '' : cell.normalize('NFC').replace(/\s+/g, ' ');
  };
  const of = (role: GameRole): string => text(columns.game[role]);
  const noteOf = (at: number): string => `${headings[at] || `Column ${columnLetters(at)}`}: ${cells[at]}`;
  const known = knownColumns(columns);
  const notes = [
    cells[columns.game.notes!],
    ...cells.map((cell, at) => cell && !known.has(at) && !/^(vs?\.?|-)$/i.test(cell) && noteOf(at)),
  ];

  const sides = columns.sides.map((roles, at): Side => ({
    name: at === 0 && roles.name === undefined ? owner : text(roles.name),
    army: text(roles.army) || undefined,
    faction: text(roles.faction) || undefined,
  }));
  const isThere = ({ name, army, faction }: Side): boolean => !!(name || army || faction);
  sides.length = Math.max(2, sides.findLastIndex(isThere) + 1);
  const verdicts = columns.sides.map(({ result }) => text(result));
  if ([...sides.map(({ name }) => name), ...verdicts, of('winner')].some((cell) => /^\(?bye\)?$/i.test(cell)))
    return 'is a bye';
  if (!sides.every(isThere)) return ONE_SIDED;
  const names = sides.flatMap(({ name }) => playerKey(name) || []);
  if (new Set(names).size < names.length) return 'has the same player on both sides';
  if (sides.some(({ name }) => name.length > LONGEST_PLAYER_NAME)) return 'has a name that is too long';

  const scoreCells = sides.map((_, at) => text(columns.sides[at]!.score));
  const lines = [verdicts[0]!, scoreCells[0]!, of('winner')].map(readScoreline);
  let scores = scoreCells.map((cell) => readScore(cell, decimal) ?? undefined);
  // The first side's cell holds both scores only if the second has none of its own.
  const usable = scores[1] === undefined ? lines : lines.toSpliced(1, 1);
  const scoreline = sides.length === 2 ? usable.find(({ scores }) => scores)?.scores : null;
  if (scores.includes(undefined) && scoreline) scores = scoreline;
  const broken: string[] = [];
  scoreCells.forEach((cell, at) => {
    if (!cell || scores[at] !== undefined) return;
    notes.push(noteOf(columns.sides[at]!.score!));
    if (!readOutcome(cell).outcome) broken.push(quote(cell));
  });

  const [verdict, inScore, winner] = lines.map(({ words }) => words.trim()) as [string, string, string];
  const eachSays = sides.map((_, at) => readOutcome(verdicts[at]!).outcome);
  const [first, second] = eachSays;
  if (sides.length === 2 && first && second && second !== OPPOSITES[first]) {
    if (first !== 'won' || second !== 'won') return 'has results that do not agree';
    warn('Both sides are said to have won, and are taken to be allies.');
  }
  const said =
    (eachSays.includes(null) ? null : [...sides.keys()].filter((at) => eachSays[at] === 'won')) ??
    winnersBy(winner, 0, sides, layout) ??
    winnersBy(/^[\d.,]+$/.test(verdict) && columns.oneSided ? '' : verdict, 0, sides, layout) ??
    winnersBy(verdicts[1]!, 1, sides, layout) ??
    (readOutcome(inScore).outcome ? winnersBy(inScore, 0, sides, layout) : null) ??
    (columns.firstWins && leaders(scores)?.length !== 0 ? [0] : null);
  const leading = leaders(scores);
  const winners = said ?? leading;
  const unread = said ? '' : [winner, verdict].find(fold);
  if (!winners && broken.length > 0) return `has ${broken[0]} for a score`;
  if (!winners) return unread ? `says ${quote(unread)}, which does not show who won` : 'has no result';
  for (const cell of broken) warn(`${cell} is not a score, and is kept in the notes.`);
  if (unread) warn(`${quote(unread)} does not show who won, so the scores decide.`);
  if (said?.length === 1 && leading?.length === 1 && said[0] !== leading[0]) {
    // "Lost 3-1" puts the winner's score first.
    if (scores === scoreline) scores = scores.toReversed();
    else warn('The winner has the lower score, and is still taken to have won.');
  }

  const round = /^\d+$/.test(of('round')) ? `${headings[columns.game.round!]} ${of('round')}` : of('round');
  // A column headed Game may only number the rows.
  const isNumbered = /^\d{1,3}$/.test(of('game'));
  if (isNumbered) notes.push(noteOf(columns.game.game!));
  return {
    game: (!isNumbered && of('game')) || undefined,
    mission: of('mission') || undefined,
    occasion: [of('event'), round].filter(Boolean).join(', ') || undefined,
    notes: notes.filter(Boolean).join('\n') || undefined,
    sides: sides.map((side, at) => ({ ...side, score: scores[at], won: winners.includes(at) || undefined })),
  };
}
