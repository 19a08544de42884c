import { InputError } from '../base/input-error';
import type { Change } from '../records/changes';
import type { Stamps } from '../records/records';
import type { Side } from '../rules/one-on-one';
import { knockOuts, secondsInto } from './aftermath';
import { roundsToMeetAll } from './league';
import {
  boutId,
  isBracket,
  isMeeting,
  placesOf,
  type Bout,
  type Entry,
  type EventView,
  type Fight,
  type Ledger,
  type Meeting,
  type Pair,
} from './model';
import type { EventRecord } from './records';
import { storing } from './sheets';
import { withPairings } from './swiss';
import { viewWith } from './view';

// Each of these gives one library change, and so one undo. `disturbedBy` says beforehand what it would upset.

export function meetingIn(view: EventView, id: string): Meeting {
  const bout = view.bouts.get(id);
  if (!bout) throw new InputError('That bout is no longer part of the event.');
  if (!isMeeting(bout)) throw new InputError('That bout must wait until it is known who meets in it.');
  return bout;
}

/** A copy of the ledger in which the bouts of this round can be written. */
function ledgerFor(view: EventView, round: number): Map<string, Entry> {
  return view.event.format === 'swiss'
    ? withPairings(view.ledger, view.rounds[round]!)
    : new Map(view.ledger);
}

export function withFights(view: EventView, { id, round, slot, sides }: Meeting, fights: Fight[]): Ledger {
  return ledgerFor(view, round).set(id, { round, slot, sides, fights });
}

function isBetween({ sides: [a, b] }: Entry, bout: Bout | undefined): boolean {
  return bout?.sides[0] === a && bout.sides[1] === b;
}

/** Stores an edit, less the results in a bracket of those who would then no longer meet. */
function amend(view: EventView, label: string, ledger: Ledger, event = view.event): Change {
  if (isBracket(event)) {
    const { bouts } = viewWith(event, ledger, view.rules);
    const stands = (id: string, entry: Entry): boolean =>
      entry.fights.length > 0 && isBetween(entry, bouts.get(id));
    // A result that was already waiting, on a game that is undone, goes on waiting.
    const waits = (id: string, entry: Entry): boolean =>
      entry === view.ledger.get(id) && !isBetween(entry, view.bouts.get(id));
    ledger = new Map([...ledger].filter(([id, entry]) => stands(id, entry) || waits(id, entry)));
  }
  const change = storing(view, ledger, label);
  return event === view.event ? change : { ...change, put: [event, ...change.put] };
}

function titleOf({ names }: EventView, { sides }: Meeting): string {
  return `${names[sides[0]]} against ${names[sides[1]]}`;
}

export interface TypedResult {
  /** Null for a draw. In a bracket the bout is then fought again. */
  winner: Side | null;
  score?: Pair<number>;
}

/** Types in a bout's result, or corrects it. A tracker game that stood for that result stays, as an ordinary game. */
export function enterResult(
  view: EventView,
  id: string,
  { winner, score }: TypedResult,
  stamps: Pick<Stamps, 'now'>,
): Change {
  const bout = meetingIn(view, id);
  if (score && !score.every(Number.isFinite)) throw new InputError('A score is a number for each side.');
  const isCorrection = bout.outcome !== null && bout.outcome.by !== 'walkover';
  const replaced = isCorrection ? bout.fights.at(-1) : undefined;
  const earlier = isBracket(view.event)
    ? bout.fights.filter((fight) => fight.winner === null && fight !== replaced)
    : [];
  const at = replaced?.at ?? secondsInto(view.event, stamps);
  const fight: Fight = {
    how: 'typed',
    winner,
    at,
    down: knockOuts(view.rules, winner),
    score: score && [...score],
  };
  const label = `${isCorrection ? 'Correct' : 'Enter'} the result of ${titleOf(view, bout)}`;
  return amend(view, label, withFights(view, bout, [...earlier, fight]));
}

/** Makes a bout unplayed again. */
export function clearResult(view: EventView, id: string): Change {
  const bout = meetingIn(view, id);
  return amend(view, `Clear the result of ${titleOf(view, bout)}`, withFights(view, bout, []));
}

function withDropped(event: EventRecord, entrant: number, dropped: boolean): EventRecord {
  const { key, force } = event.entrants[entrant]!;
  return {
    ...event,
    entrants: event.entrants.with(entrant, dropped ? { key, force, dropped } : { key, force }),
  };
}

/** Its results stand. Its other bouts become walkovers, and it is left out of the Swiss rounds not yet begun. */
export function dropEntrant(view: EventView, entrant: number): Change {
  return amend(view, `Drop ${view.names[entrant]}`, view.ledger, withDropped(view.event, entrant, true));
}

/** Its walkovers become bouts to play again, but for those of Swiss rounds that another has followed. */
export function reinstateEntrant(view: EventView, entrant: number): Change {
  const ledger = new Map(view.ledger);
  for (const { id, round, sides, outcome, fights } of view.event.format === 'swiss'
    ? view.bouts.values()
    : []) {
    if (outcome?.by !== 'walkover' || !sides.includes(entrant) || !ledger.has(boutId(round + 1, 0))) continue;
    const walkover: Fight = {
      how: 'walkover',
      winner: outcome.winner,
      at: fights[0]?.at ?? 0,
      down: [false, false],
    };
    ledger.set(id, { ...ledger.get(id)!, fights: [walkover] });
  }
  return amend(view, `Reinstate ${view.names[entrant]}`, ledger, withDropped(view.event, entrant, false));
}

/**
 * Two entrants change places. In Swiss that is in one round, by default the latest, and either may have the bye. In a
 * bracket it is in the draw. In a league it is in the schedule, and every result moves with its pair.
 */
export function swapEntrants(view: EventView, a: number, b: number, round = view.rounds.length - 1): Change {
  if (a === b) throw new InputError('Choose two different entrants to swap.');
  const label = `Swap ${view.names[a]} and ${view.names[b]}`;
  const swapped = (entrant: number): number => (entrant === a ? b : entrant === b ? a : entrant);
  if (view.event.format !== 'swiss') {
    const event = { ...view.event, places: placesOf(view.event).map(swapped) };
    return amend(view, label, isBracket(event) ? view.ledger : rescheduled(view, event), event);
  }
  if (!view.rounds[round]) throw new InputError('That round has not been paired.');
  const ledger = ledgerFor(view, round);
  const theirs = [...ledger].filter(
    ([, entry]) => entry.round === round && entry.sides.some((side) => side === a || side === b),
  );
  if (theirs.length === 0) throw new InputError(`Neither of them is in round ${round + 1}.`);
  for (const [id, entry] of theirs) {
    const [first, second] = entry.sides;
    const meetAnyway = entry.sides.includes(a) && entry.sides.includes(b);
    const sides: Entry['sides'] = [swapped(first), second === null ? null : swapped(second)];
    ledger.set(id, meetAnyway ? turnedRound(entry) : { ...entry, sides, fights: [] });
  }
  return amend(view, label, ledger);
}

/** A fight's seed and its game know the sides by their ends, so only an unplayed bout can be turned round. */
function turnedRound(entry: Entry): Entry {
  return entry.fights.length > 0 ? entry : { ...entry, sides: [entry.sides[1]!, entry.sides[0]] };
}

/** Names a league's bout by who meet and for which time, whatever its round. */
export function leagueKey(event: EventRecord, { round, sides }: Pick<Bout, 'round' | 'sides'>): string {
  const meeting = Math.floor(round / roundsToMeetAll(event.entrants.length));
  return `${meeting}:${Math.min(sides[0]!, sides[1]!)}:${Math.max(sides[0]!, sides[1]!)}`;
}

function rescheduled(view: EventView, event: EventRecord): Ledger {
  const played = new Map([...view.ledger.values()].map((entry) => [leagueKey(event, entry), entry]));
  const ledger = new Map<string, Entry>();
  for (const bout of viewWith(event, new Map(), view.rules).bouts.values()) {
    const entry = played.get(leagueKey(event, bout));
    if (!entry?.fights.length) continue;
    ledger.set(
      bout.id,
      boutId(entry.round, entry.slot) === bout.id ? entry : { ...entry, round: bout.round, slot: bout.slot },
    );
  }
  return ledger;
}

/** Pairs a Swiss round afresh from the standings before it. Its results go, and so do all later rounds. */
export function pairAgain(view: EventView, round: number): Change {
  if (view.event.format !== 'swiss')
    throw new InputError('Only a Swiss round can be paired again. Swap two entrants instead.');
  return amend(
    view,
    `Pair round ${round + 1} again`,
    new Map([...view.ledger].filter(([, entry]) => entry.round < round)),
  );
}

/** Makes a Swiss event longer or shorter. The results of rounds that are cut off go. */
export function setSwissRounds(view: EventView, rounds: number): Change {
  const { format, entrants } = view.event;
  const most = roundsToMeetAll(entrants.length);
  if (format !== 'swiss') throw new InputError('Only a Swiss event has a choice of rounds.');
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > most)
    throw new InputError(`The rounds must be a whole number from 1 to ${most}.`);
  const ledger = new Map([...view.ledger].filter(([, entry]) => entry.round < rounds));
  return amend(view, 'Change the number of rounds', ledger, { ...view.event, rounds });
}
