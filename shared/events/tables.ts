import { showDay, showNumber } from '../base/locale';
import { SIDES, type Side } from '../rules/one-on-one';
import { dateOf } from './aftermath';
import { absentFrom } from './entrants';
import {
  isBracket,
  isMeeting,
  winnerOf,
  type Bout,
  type EventView,
  type Round,
  type Standing,
} from './model';
import { isByPoints, TIE_BREAK_WORDS, tieBreaksOf } from './scoring';
import { tableOf } from './seating';
import { roundsBegun } from './standings';
import { aboutEntrant, outcomeInWords, placeNoun, progressInWords, showPoints, sideName } from './words';

export interface TextTable {
  head: string[];
  rows: string[][];
}

/** The columns of the standings that are not figures. */
export const WORDY_COLUMNS = ['Entrant', 'Faction', 'Club', 'Result'];

/** The standings as text, for paper or a terminal. For a program it is `exact`, and has factions and clubs. */
export function standingsTable(view: EventView, exact = false): TextTable {
  const { event, names, standings, rounds } = view;
  const show = exact ? String : showPoints;
  const mean = exact
    ? String
    : (value: number) => showNumber(value, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  const hasScores =
    event.scoring.byeScore !== 0 || [...view.bouts.values()].some(({ fights }) => fights.at(-1)?.score);

  type Column = [title: string, cell: (row: Standing) => string | number];
  const when = (wanted: boolean, column: Column): Column[] => (wanted ? [column] : []);
  const detail = (title: string, key: 'faction' | 'club'): Column[] =>
    when(exact && event.entrants.some(({ person }) => person?.[key]), [
      title,
      ({ entrant }) => event.entrants[entrant]!.person?.[key] ?? '',
    ]);
  const seed: Column = ['Seed', ({ entrant }) => entrant + 1];
  const won: Column = ['Won', ({ wins }) => wins];
  const lost: Column = ['Lost', ({ losses }) => losses];
  const result: Column = ['Result', (row) => progressInWords(view, row)];
  const tieBreaks = tieBreaksOf(event).flatMap((id, index) => {
    const { name, isMean, needsScores } = TIE_BREAK_WORDS[id];
    return when(hasScores || !needsScores, [name, (row) => (isMean ? mean : show)(row.tieBreaks[index]!)]);
  });
  const figures: Column[] = isBracket(event)
    ? [seed, won, lost, result]
    : [
        ...when(isByPoints(event), ['Points', ({ points }) => show(points)]),
        won,
        ['Drawn', ({ draws }) => draws],
        lost,
        ...when(event.format === 'swiss' && standings.some(({ byes }) => byes > 0), [
          'Byes',
          ({ byes }) => byes,
        ]),
        ...tieBreaks,
        seed,
        ...when(rounds.some(({ part }) => part === 'cut') && !rounds.some(({ draft }) => draft), result),
      ];
  const columns: Column[] = [
    ['Place', ({ place }) => place],
    [
      'Entrant',
      ({ entrant, dropped }) => `${names[entrant]}${dropped && !isBracket(event) ? ' (dropped out)' : ''}`,
    ],
    ...detail('Faction', 'faction'),
    ...detail('Club', 'club'),
    ...figures,
  ];
  return {
    head: columns.map(([title]) => title),
    rows: standings.map((row) => columns.map(([, cell]) => String(cell(row)))),
  };
}

/** The standings with each person's faction and club on a second line, under the name. */
export function fullStandings(view: EventView): TextTable {
  const { head, rows } = standingsTable(view);
  const about = view.standings.map(({ entrant }) => aboutEntrant(view.event.entrants[entrant]!));
  return { head, rows: rows.map((cells, row) => cells.with(1, `${cells[1]}\n${about[row]}`.trim())) };
}

export function inTableOrder(view: EventView, bouts: readonly Bout[]): Bout[] {
  return bouts.toSorted((a, b) => (tableOf(view, a) ?? 0) - (tableOf(view, b) ?? 0));
}

/** A round's bouts and their results. Each goes by its table, or else its number, or in a ladder by its day. */
export function roundTable(
  view: EventView,
  { bouts }: Round,
  nameOf: (bout: Bout, side: Side) => string = (bout, side) => sideName(view, bout, side),
  numbers?: ReadonlyMap<string, number>,
): TextTable {
  const { event } = view;
  const isDated = event.format === 'ladder';
  const rows = inTableOrder(view, bouts).map((bout, index) => [
    isDated
      ? showDay(dateOf(event, bout.fights[0]!))
      : String(tableOf(view, bout) ?? numbers?.get(bout.id) ?? index + 1),
    ...SIDES.map((side) => nameOf(bout, side)),
    outcomeInWords(view, bout),
  ]);
  return { head: [isDated ? 'Day' : placeNoun(event), 'Entrant', 'Opponent', 'Result'], rows };
}

/** Who has no bout in a round, and why: `['Bye', 'Ann']`. */
export function idleIn(view: EventView, round: Round): [term: string, names: string][] {
  const { byes } = round;
  const groups = [
    [byes.length > 1 ? 'Byes' : 'Bye', byes] as const,
    ['Not playing', absentFrom(view, round)] as const,
  ];
  return groups
    .filter(([, entrants]) => entrants.length > 0)
    .map(([term, entrants]) => [term, entrants.map((entrant) => view.names[entrant]).join(', ')]);
}

export interface Seat {
  name: string;
  /** Its table's number, or else its bout's in the round. Null for one who is not playing. */
  table: number | null;
  /** Whom it meets, or why it meets nobody. */
  against: string;
}

/** Where everyone is in these rounds, a line each in the order of their names, so that each can find their own. */
export function seatsByName(view: EventView, rounds: readonly Round[]): Seat[] {
  const { names, event } = view;
  const seats = new Map<number, Seat>();
  const seat = (entrant: number, against: string, table: number | null = null): void => {
    if (!event.entrants[entrant]!.dropped) seats.set(entrant, { name: names[entrant]!, table, against });
  };
  // In a bracket a later round's game can be ready while an earlier one is still on its table.
  const taken = new Set<number | undefined>();
  for (const round of rounds) {
    for (const [index, bout] of round.bouts.entries()) {
      if (!isMeeting(bout)) continue;
      const [{ sides, outcome }, table] = [bout, tableOf(view, bout)];
      for (const side of SIDES) {
        const [other, won] = [names[sides[1 - side]!]!, outcome?.winner === side];
        if (outcome?.by === 'walkover') seat(sides[side], won ? 'Has a walkover' : 'Does not play');
        else if (outcome && isBracket(event)) seat(sides[side], `${won ? 'Beat' : 'Lost to'} ${other}`);
        else
          seat(
            sides[side],
            table && taken.has(table) ? `${other}, when the table is free` : other,
            table ?? index + 1,
          );
      }
      if (!outcome) taken.add(table);
    }
    for (const entrant of round.byes) seat(entrant, 'Has the bye');
    for (const entrant of absentFrom(view, round)) seat(entrant, 'Sits out');
  }
  return [...seats.values()].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** What each row's entrant took from each column's, a mark for each meeting. Both are in the order of the standings. */
export function crossTable({ event, rounds, names, standings }: EventView): TextTable {
  const bouts = roundsBegun(event, rounds).flatMap((round) => round.bouts);
  const marks = names.map(() => names.map((): string[] => []));
  for (const bout of bouts.filter(isMeeting)) {
    if (!bout.outcome) continue;
    const isDraw = bout.outcome.winner === null && bout.outcome.by !== 'walkover';
    for (const [own, other] of [bout.sides, bout.sides.toReversed()]) {
      marks[own!]![other!]!.push(isDraw ? '½' : winnerOf(bout) === own ? '1' : '0');
    }
  }
  return {
    head: ['Against', ...standings.map(({ place }) => String(place))],
    rows: standings.map(({ entrant, place }) => [
      `${place}. ${names[entrant]}`,
      ...standings.map((other) =>
        other.entrant === entrant ? '×' : marks[entrant]![other.entrant]!.join(''),
      ),
    ]),
  };
}
