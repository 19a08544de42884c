import { isBracket, isMeeting, winnerOf, type EventView } from './model';
import { roundsBegun, tieBreaksOf } from './standings';
import { progressInWords, showPoints } from './words';

export interface TextTable {
  head: string[];
  rows: string[][];
}

/** The standings as text, for paper or a terminal. */
export function standingsTable(view: EventView, show: (points: number) => string = showPoints): TextTable {
  const { event, names, standings } = view;
  if (isBracket(event)) {
    return {
      head: ['Place', 'Entrant', 'Seed', 'Won', 'Lost', 'Result'],
      rows: standings.map((row) =>
        [
          row.place,
          names[row.entrant],
          row.entrant + 1,
          row.wins,
          row.losses,
          progressInWords(view, row),
        ].map(String),
      ),
    };
  }
  const hasScores = [...view.bouts.values()].some(({ fights }) => fights.at(-1)?.score);
  const hasByes = event.format === 'swiss' && standings.some(({ byes }) => byes > 0);
  const tieBreaks = [...tieBreaksOf(event.format).entries()].filter(
    ([, { id }]) => id !== 'score' || hasScores,
  );
  return {
    head: [
      'Place',
      'Entrant',
      'Points',
      'Won',
      'Drawn',
      'Lost',
      ...(hasByes ? ['Byes'] : []),
      ...tieBreaks.map(([, { name }]) => name),
      'Seed',
    ],
    rows: standings.map((row) =>
      [
        row.place,
        `${names[row.entrant]}${row.dropped ? ' (dropped out)' : ''}`,
        show(row.points),
        row.wins,
        row.draws,
        row.losses,
        ...(hasByes ? [row.byes] : []),
        ...tieBreaks.map(([index]) => show(row.tieBreaks[index]!)),
        row.entrant + 1,
      ].map(String),
    ),
  };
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
