import { SIDES } from '../rules/one-on-one';
import { rungsAfter } from './ladder';
import { isBracket, isMeeting, loserOf, type Meeting, type Round, type Standing } from './model';
import type { EventRecord, TieBreakId } from './records';
import { isByPoints, tieBreaksOf } from './scoring';

/** How a decided bout went for a side. One that is given up is worth nothing, whatever a loss is worth. */
function resultFor({ outcome }: Meeting, side: number): 'win' | 'draw' | 'loss' | 'forfeit' {
  if (outcome!.winner === side) return 'win';
  if (outcome!.by === 'walkover') return 'forfeit';
  return outcome!.winner === null ? 'draw' : 'loss';
}

const SHARES = { win: 1, draw: 0.5, loss: 0, forfeit: 0 };
const COLUMNS = { win: 'wins', draw: 'draws', loss: 'losses', forfeit: 'losses' } as const;

/**
 * The rounds that count for points. In a table, a round's byes and walkovers are known before it begins, and
 * would put some entrants a round ahead of the rest. A round with nothing to play begins when it is reached.
 */
export function roundsBegun(event: EventRecord, rounds: readonly Round[]): readonly Round[] {
  if (isBracket(event)) return rounds;
  const firstOpen = rounds.findIndex(({ bouts }) => bouts.some(({ outcome }) => !outcome));
  return rounds.filter(
    ({ part, bouts }, index) =>
      part !== 'cut' && (firstOpen < 0 || index < firstOpen || bouts.some(({ fights }) => fights.length > 0)),
  );
}

function decidedIn(rounds: readonly Round[]): Meeting[] {
  return rounds
    .flatMap(({ bouts }) => bouts)
    .filter((bout): bout is Meeting => isMeeting(bout) && !!bout.outcome);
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
  const worth = { ...event.scoring, forfeit: 0 };
  const begun = roundsBegun(event, rounds);
  const decided = decidedIn(begun);
  for (const bout of decided) {
    for (const side of SIDES) {
      const [row, result] = [rows[bout.sides[side]]!, resultFor(bout, side)];
      row.played++;
      row.points += worth[result];
      row[COLUMNS[result]]++;
    }
  }
  for (const entrant of begun.flatMap(({ byes }) => byes)) {
    rows[entrant]!.byes++;
    if (event.format === 'swiss') rows[entrant]!.points += worth.bye;
  }
  if (isBracket(event)) return byProgress(rows, decided);

  const inOrder = isByPoints(event)
    ? byPoints(event, rows, decided)
    : rungsAfter(event, decided).map((entrant) => rows[entrant]!);
  const placed = inOrder
    .filter(({ entrant }) => !event.entrants[entrant]!.standIn)
    .sort((a, b) => Number(a.dropped) - Number(b.dropped));
  const cut = rounds.filter(({ part }) => part === 'cut');
  if (cut[0] && !cut[0].draft) {
    markOut(rows, decidedIn(cut));
    const through = new Set(cut[0].bouts.flatMap(({ sides }) => sides));
    const far = (row: Standing): number => (through.has(row.entrant) ? reach(row) : -1);
    placed.sort((a, b) => far(b) - far(a));
  }
  placed.forEach((row, index) => (row.place = index + 1));
  return placed;
}

const reach = ({ outIn }: Standing): number => outIn ?? Number.MAX_SAFE_INTEGER;

function markOut(rows: Standing[], decided: readonly Meeting[]): void {
  for (const bout of decided) if (!bout.loserTo) rows[loserOf(bout)!]!.outIn = bout.round;
}

function byProgress(rows: Standing[], decided: readonly Meeting[]): Standing[] {
  markOut(rows, decided);
  rows.sort((a, b) => reach(b) - reach(a) || a.entrant - b.entrant);
  rows.forEach((row, index) => {
    const above = rows[index - 1];
    row.place = above?.outIn === row.outIn ? above.place : index + 1;
  });
  return rows;
}

/** Every tie-break of every entrant. A stand-in is nobody's opponent, as a bye is not. */
function tieBreakValues(
  { entrants, format, scoring }: EventRecord,
  rows: readonly Standing[],
  decided: readonly Meeting[],
): Record<TieBreakId, number>[] {
  const byesOf = ({ byes }: Standing): number => (format === 'swiss' ? byes : 0);
  const sums = rows.map((row) => {
    const given = byesOf(row) * scoring.byeScore;
    return { between: 0, opponents: 0, beaten: 0, wins: 0, scored: given, margin: given };
  });
  const opponents = rows.map((): number[] => []);
  for (const bout of decided) {
    const isWalkover = bout.outcome!.by === 'walkover';
    const score = bout.fights.at(-1)?.score;
    for (const side of SIDES) {
      const [own, other, result] = [bout.sides[side], bout.sides[1 - side]!, resultFor(bout, side)];
      const sum = sums[own]!;
      const scored = isWalkover ? SHARES[result] * scoring.byeScore : (score?.[side] ?? 0);
      sum.scored += scored;
      sum.margin += scored - (isWalkover ? 0 : (score?.[1 - side] ?? 0));
      if (result === 'win' && !isWalkover) sum.wins++;
      if (entrants[other]!.standIn) continue;
      const theirs = rows[other]!.points;
      if (theirs === rows[own]!.points && result !== 'forfeit') sum.between += scoring[result];
      sum.opponents += theirs;
      sum.beaten += SHARES[result] * theirs;
      opponents[own]!.push(other);
    }
  }
  const overOpponents = (values: number[]): number[] =>
    opponents.map((met) => met.reduce((sum, other) => sum + values[other]!, 0) / (met.length || 1));
  const schedules = overOpponents(rows.map((row) => row.points / (row.played + byesOf(row) || 1)));
  const extended = overOpponents(schedules);
  return sums.map((sum, entrant) => ({
    ...sum,
    schedule: schedules[entrant]!,
    extended: extended[entrant]!,
  }));
}

function byPoints(event: EventRecord, rows: readonly Standing[], decided: readonly Meeting[]): Standing[] {
  const values = tieBreakValues(event, rows, decided);
  // Scores may have decimals, whose sums must not differ by a rounding error.
  for (const row of rows)
    row.tieBreaks = tieBreaksOf(event).map((id) => Math.round(values[row.entrant]![id] * 1e6) / 1e6);
  const byTieBreaks = (a: Standing, b: Standing): number =>
    b.tieBreaks.map((value, index) => value - a.tieBreaks[index]!).find((lead) => lead !== 0) ?? 0;
  return rows.toSorted((a, b) => b.points - a.points || byTieBreaks(a, b) || a.entrant - b.entrant);
}
