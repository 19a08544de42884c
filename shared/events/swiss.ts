import { boutId, type Entry, type Ledger, type Round } from './model';
import type { EventRecord } from './records';
import { settle } from './settle';
import { standingsOf } from './standings';
import { pairRound } from './swiss-pairing';

/** Enough rounds to leave at most one entrant who has won them all. */
export function usualSwissRounds(entrants: number): number {
  return Math.max(1, Math.ceil(Math.log2(entrants)));
}

function roundsOf({ rounds, entrants }: EventRecord): number {
  return rounds ?? usualSwissRounds(entrants.length);
}

/**
 * A round's pairings are stored as soon as anything is done in it. Until then they follow from the standings, so a
 * correction or a drop-out between rounds pairs it afresh.
 */
export function swissRounds(event: EventRecord, ledger: Ledger): Round[] {
  const rounds: Round[] = [];
  for (let index = 0; index < roundsOf(event); index++) {
    const stored = storedPairings(ledger, index);
    const pairings = stored.length > 0 ? stored : freshPairings(event, rounds);
    if (pairings.length === 0) break;
    const bouts = pairings.flatMap((sides, slot) =>
      sides[1] === null ? [] : [settle(event, ledger, index, slot, sides)],
    );
    const byes = pairings.flatMap(([a, b]) => (b === null ? [a] : []));
    rounds.push({ index, name: `Round ${index + 1}`, part: 'main', slots: bouts.length, bouts, byes });
  }
  return rounds;
}

function storedPairings(ledger: Ledger, round: number): Entry['sides'][] {
  const pairings: Entry['sides'][] = [];
  for (let entry; (entry = ledger.get(boutId(round, pairings.length)));) pairings.push(entry.sides);
  return pairings;
}

function freshPairings(event: EventRecord, rounds: readonly Round[]): Entry['sides'][] {
  const bouts = rounds.flatMap((round) => round.bouts);
  if (bouts.some(({ outcome }) => !outcome)) return [];
  const standings = standingsOf(event, rounds);
  const staying = standings.filter(({ dropped }) => !dropped);
  // An event always has a first round, if only of walkovers.
  const field = staying.length < 2 && rounds.length === 0 ? standings : staying;
  if (field.length < 2) return [];
  return pairRound(
    field,
    bouts.map(({ sides }) => [sides[0]!, sides[1]!]),
    roundsOf(event) - rounds.length,
  );
}

/** The ledger with a Swiss round's pairings stored, if they were not yet. */
export function withPairings(ledger: Ledger, { index: round, bouts, byes }: Round): Map<string, Entry> {
  const fixed = new Map(ledger);
  const pairings = [...bouts.map(({ sides }) => sides), ...byes.map((entrant) => [entrant, null])];
  pairings.forEach(([a, b], slot) => {
    if (!fixed.has(boutId(round, slot)))
      fixed.set(boutId(round, slot), { round, slot, sides: [a!, b ?? null], fights: [] });
  });
  return fixed;
}
