import { seeded } from '../dice/roller';
import type { Side } from '../rules/one-on-one';
import { boutId, isKnockout, type Bout, type Fight, type Ledger, type Outcome, type Pair } from './model';
import type { EventRecord } from './records';

/** In a bracket a drawn bout is fought again, and after this many draws a coin decides. */
export const MOST_DRAWS = 3;

/** The keys of an event's random numbers, so that no two uses share any. */
export const CHANCE = { seeding: 0, coin: 1, firstFight: 2 };

/** A number that no other bout of the event has. */
export function boutNumber({ round, slot }: Pick<Bout, 'round' | 'slot'>): number {
  return round * 256 + slot;
}

const FROM_THE_DRAW: Bout['from'] = [{ type: 'draw' }, { type: 'draw' }];

/** A bout between these sides, with whatever is stored of it. */
export function settle(
  event: EventRecord,
  ledger: Ledger,
  round: number,
  slot: number,
  sides: Pair<number | null>,
  from = FROM_THE_DRAW,
): Bout {
  const id = boutId(round, slot);
  const bout: Bout = {
    id,
    round,
    slot,
    sides,
    from,
    winnerTo: null,
    loserTo: null,
    status: 'waiting',
    fights: [],
    outcome: null,
  };
  const [a, b] = sides;
  if (a === null || b === null) return bout;
  const entry = ledger.get(id);
  if (entry?.sides[0] === a && entry.sides[1] === b) bout.fights = counting(entry.fights);
  bout.outcome = foughtOutcome(event, bout) ?? walkover(event, round, a, b);
  const playing = bout.fights.some(({ winner }) => winner === undefined);
  bout.status = bout.outcome ? 'decided' : playing ? 'playing' : 'ready';
  return bout;
}

/** A fight counts only if all before it were draws, which an undo in one of their games may have changed. */
function counting(fights: Fight[]): Fight[] {
  const last = fights.findIndex(({ winner }) => winner !== null);
  return last === -1 || last === fights.length - 1 ? fights : fights.slice(0, last + 1);
}

function foughtOutcome(event: EventRecord, bout: Bout): Outcome | null {
  const last = bout.fights.at(-1);
  if (last?.winner === undefined) return null;
  if (last.winner !== null || !isKnockout(event, bout.round)) return { winner: last.winner, by: last.how };
  if (bout.fights.length < MOST_DRAWS) return null;
  return { winner: seeded(event.seed, CHANCE.coin, boutNumber(bout))(0, 1) as Side, by: 'coin' };
}

/** If both have dropped out of a bracket, the first goes on, only to give up the next bout too. */
function walkover(event: EventRecord, round: number, a: number, b: number): Outcome | null {
  const [firstGone, secondGone] = [event.entrants[a]!.dropped, event.entrants[b]!.dropped];
  if (firstGone && secondGone) return { winner: isKnockout(event, round) ? 0 : null, by: 'walkover' };
  return firstGone || secondGone ? { winner: firstGone ? 1 : 0, by: 'walkover' } : null;
}
