import { SIDES } from '../rules/one-on-one';
import { isBracket, isMeeting, loserOf, type Meeting, type Round, type Standing } from './model';
import type { EventRecord, Format } from './records';

export interface TieBreak {
  id: 'between' | 'opponents' | 'beaten' | 'score';
  /** Short enough to head a column. */
  name: string;
  meaning: string;
}

const BETWEEN: TieBreak = {
  id: 'between',
  name: 'Head to head',
  meaning: 'points taken from the others who are level on points',
};
const OPPONENTS: TieBreak = {
  id: 'opponents',
  name: 'Opponents',
  meaning: 'the points of all its opponents (Buchholz)',
};
const BEATEN: TieBreak = {
  id: 'beaten',
  name: 'Beaten',
  meaning: 'the points of those it beat, and half those of any it drew with (Sonneborn–Berger)',
};
const SCORE: TieBreak = {
  id: 'score',
  name: 'Score',
  meaning: 'scores for, less scores against, in the games that have a score',
};

/** What parts those who are level on points, in order. After these, the higher seed is placed first. */
export function tieBreaksOf(format: Format): TieBreak[] {
  if (format === 'league') return [BETWEEN, BEATEN, SCORE];
  return format === 'swiss' ? [OPPONENTS, BEATEN, SCORE] : [];
}

/** The share of a point that a side took from a decided bout. */
function pointsFrom({ outcome }: Meeting, side: number): number {
  if (outcome!.winner === null) return outcome!.by === 'walkover' ? 0 : 0.5;
  return Number(outcome!.winner === side);
}

/**
 * The rounds that count in the standings. In a table, a round's byes and walkovers are known before it begins, and
 * would put some entrants a round ahead of the rest. A round with nothing to play begins when it is reached.
 */
export function roundsBegun(event: EventRecord, rounds: readonly Round[]): readonly Round[] {
  if (isBracket(event)) return rounds;
  const firstOpen = rounds.findIndex(({ bouts }) => bouts.some(({ outcome }) => !outcome));
  return rounds.filter(
    ({ bouts }, index) => firstOpen < 0 || index < firstOpen || bouts.some(({ fights }) => fights.length > 0),
  );
}

export function standingsOf(event: EventRecord, rounds: readonly Round[]): Standing[] {
  const rows = event.entrants.map(({ dropped = false }, entrant): Standing => ({
    entrant,
    place: 0,
    played: 0,
    wins: 0,
    draws: 0,
    losses: 0,
    byes: 0,
    points: 0,
    tieBreaks: [],
    outIn: null,
    dropped,
  }));
  const begun = roundsBegun(event, rounds);
  const decided = begun
    .flatMap(({ bouts }) => bouts)
    .filter((bout): bout is Meeting => isMeeting(bout) && !!bout.outcome);
  for (const bout of decided) {
    for (const side of SIDES) {
      const row = rows[bout.sides[side]]!;
      const points = pointsFrom(bout, side);
      row.played++;
      row.points += points;
      row[points === 1 ? 'wins' : points === 0 ? 'losses' : 'draws']++;
    }
  }
  for (const entrant of begun.flatMap(({ byes }) => byes)) {
    rows[entrant]!.byes++;
    if (event.format === 'swiss') rows[entrant]!.points++;
  }
  return isBracket(event) ? byProgress(rows, decided) : byPoints(rows, decided, tieBreaksOf(event.format));
}

function byProgress(rows: Standing[], decided: readonly Meeting[]): Standing[] {
  for (const bout of decided) if (!bout.loserTo) rows[loserOf(bout)!]!.outIn = bout.round;
  const reach = ({ outIn }: Standing): number => outIn ?? Number.MAX_SAFE_INTEGER;
  rows.sort((a, b) => reach(b) - reach(a) || a.entrant - b.entrant);
  rows.forEach((row, index) => {
    const above = rows[index - 1];
    row.place = above?.outIn === row.outIn ? above.place : index + 1;
  });
  return rows;
}

function byPoints(rows: Standing[], decided: readonly Meeting[], tieBreaks: TieBreak[]): Standing[] {
  const sums = rows.map(() => ({ between: 0, opponents: 0, beaten: 0, score: 0 }));
  for (const bout of decided) {
    const score = bout.fights.at(-1)?.score;
    for (const side of SIDES) {
      const [own, other] = [bout.sides[side], bout.sides[1 - side]!];
      const [sum, taken, theirs] = [sums[own]!, pointsFrom(bout, side), rows[other]!.points];
      if (theirs === rows[own]!.points) sum.between += taken;
      sum.opponents += theirs;
      sum.beaten += taken * theirs;
      if (score) sum.score += score[side] - score[1 - side]!;
    }
  }
  // Scores may have decimals, whose sums must not differ by a rounding error.
  for (const row of rows)
    row.tieBreaks = tieBreaks.map(({ id }) => Math.round(sums[row.entrant]![id] * 1e6) / 1e6);
  const byTieBreaks = (a: Standing, b: Standing): number =>
    b.tieBreaks.map((value, index) => value - a.tieBreaks[index]!).find((lead) => lead !== 0) ?? 0;
  rows.sort(
    (a, b) =>
      Number(a.dropped) - Number(b.dropped) ||
      b.points - a.points ||
      byTieBreaks(a, b) ||
      a.entrant - b.entrant,
  );
  rows.forEach((row, index) => (row.place = index + 1));
  return rows;
}
