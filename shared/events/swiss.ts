import { bracketRounds, seedOrder } from './bracket';
import { clubmatesIn } from './clubs';
import { boutId, type Entry, type Ledger, type Round } from './model';
import type { EventRecord, Scoring } from './records';
import { inOrderOfTables } from './seating';
import { settle } from './settle';
import { standingsOf } from './standings';
import { pairRound } from './swiss-pairing';

/** Enough rounds to leave at most one entrant who has won them all. */
export function usualSwissRounds(entrants: number): number {
  return Math.max(1, Math.ceil(Math.log2(entrants)));
}

/**
 * A round's pairings are stored when it starts. Until then it is a draft that follows from the standings, so a
 * correction, a late entrant or a drop-out between rounds pairs it afresh.
 */
export function swissRounds(event: EventRecord, ledger: Ledger): Round[] {
  const rounds: Round[] = [];
  for (let index = 0; index < event.rounds!; index++) {
    const stored = storedPairings(ledger, index);
    const pairings = stored.length > 0 ? stored : freshPairings(event, rounds);
    if (pairings.length === 0) return rounds;
    const bouts = pairings.flatMap((sides, slot) =>
      sides[1] === null ? [] : [settle(event, ledger, index, slot, sides)],
    );
    const byes = pairings.flatMap(([a, b]) => (b === null ? [a] : []));
    const draft = isDraft(ledger, index);
    rounds.push({ index, name: `Round ${index + 1}`, part: 'main', draft, slots: bouts.length, bouts, byes });
  }
  return [...rounds, ...cutRounds(event, ledger, rounds)];
}

function isDraft(ledger: Ledger, round: number): boolean {
  const first = ledger.get(boutId(round, 0));
  return !first || first.draft === true;
}

function storedPairings(ledger: Ledger, round: number): Entry['sides'][] {
  const pairings: Entry['sides'][] = [];
  for (let entry; (entry = ledger.get(boutId(round, pairings.length)));) pairings.push(entry.sides);
  return pairings;
}

function areOver(rounds: readonly Round[]): boolean {
  return rounds.every(({ bouts }) => bouts.every(({ outcome }) => outcome));
}

/** The largest step that all the points are made of, so that 1,000 for a win pairs as 1 does. */
function stepOf({ win, draw, loss, bye }: Scoring): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  return [win, draw, loss, bye].reduce(divisor) || 1;
}

function freshPairings(event: EventRecord, rounds: readonly Round[]): Entry['sides'][] {
  if (!areOver(rounds)) return [];
  const { entrants } = event;
  const isHere = (entrant: number): boolean =>
    !entrants[entrant]!.dropped && !entrants[entrant]!.sitsOut?.includes(rounds.length);
  const standings = standingsOf(event, rounds);
  const field = [
    standings.filter(({ entrant }) => isHere(entrant)),
    standings.filter(({ dropped }) => !dropped),
    // An event always has a first round, if only of walkovers.
    rounds.length === 0 ? standings : [],
  ].find(({ length }) => length >= 2);
  if (!field) return [];

  const met = rounds.flatMap(({ bouts }) => bouts.map(({ sides }) => sides as [number, number]));
  const stoodIn = met.flatMap(([a, b]) => (entrants[a]!.standIn ? b : entrants[b]!.standIn ? a : []));
  const step = stepOf(event.scoring);
  const standIn = [...entrants.keys()].find((entrant) => entrants[entrant]!.standIn && isHere(entrant));
  const pairings = pairRound(
    field.map(({ entrant, points, byes }) => ({
      entrant,
      points: points / step / 2,
      byes: byes + stoodIn.filter((other) => other === entrant).length,
    })),
    met,
    event.rounds! - rounds.length,
    event.clubsApart && rounds.length === 0 ? clubmatesIn(entrants) : [],
  ).map(([a, b]): Entry['sides'] => [a, b ?? standIn ?? null]);
  return event.tables ? inOrderOfTables(event, rounds, pairings) : pairings;
}

/** How many go through to the knockout: half as many as were meant to, again and again, if too few are left. */
export function cutSize({ cut = 0, entrants }: EventRecord): number {
  const staying = entrants.filter(({ dropped, standIn }) => !dropped && !standIn).length;
  return cut > 0 && staying > 1 ? 2 ** Math.floor(Math.log2(Math.min(cut, staying))) : 0;
}

/** Its first round is stored as a Swiss round is, which fixes who is in it. */
function cutRounds(event: EventRecord, ledger: Ledger, swiss: readonly Round[]): Round[] {
  const stored = storedPairings(ledger, swiss.length).flat() as number[];
  const size = stored.length || (areOver(swiss) ? cutSize(event) : 0);
  if (size === 0) return [];
  const order = seedOrder(size);
  const places =
    stored.length > 0
      ? order.map((_, seed) => stored[order.indexOf(seed)]!)
      : standingsOf(event, swiss)
          .slice(0, size)
          .map(({ entrant }) => entrant);
  const [first, ...later] = bracketRounds(event, ledger, places, swiss.length);
  return [{ ...first!, draft: isDraft(ledger, swiss.length) }, ...later];
}

/** A copy of the ledger with a round's pairings stored if it is a draft, which starts it unless it is to `stayDraft`. */
export function withPairings(
  ledger: Ledger,
  { index: round, draft, bouts, byes }: Round,
  stayDraft = false,
): Map<string, Entry> {
  const fixed = new Map(ledger);
  const pairings = draft
    ? [...bouts.map(({ sides }) => sides), ...byes.map((entrant) => [entrant, null])]
    : [];
  pairings.forEach(([a, b], slot) =>
    fixed.set(boutId(round, slot), {
      round,
      slot,
      sides: [a!, b ?? null],
      fights: [],
      ...(stayDraft && { draft: true }),
    }),
  );
  return fixed;
}
