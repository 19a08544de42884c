import { InputError } from '../base/input-error';
import type { Change } from '../records/changes';
import type { Stamps } from '../records/records';
import type { Side } from '../rules/one-on-one';
import { knockOuts, secondsInto } from './aftermath';
import { foundersOf, leagueKeys } from './league';
import {
  boutId,
  isBracket,
  isKnockout,
  isMeeting,
  placesOf,
  presentRound,
  type Bout,
  type Entry,
  type EventView,
  type Fight,
  type Ledger,
  type Meeting,
  type Pair,
  type Round,
} from './model';
import type { EventRecord } from './records';
import { storing } from './sheets';
import { withPairings } from './swiss';
import { viewWith } from './view';
import { boutNoun, roundInWords } from './words';

// Each of these gives one library change, and so one undo. `disturbedBy` says beforehand what it would upset.

export function meetingIn(view: EventView, id: string): Meeting {
  const bout = view.bouts.get(id);
  const [noun] = boutNoun(view.event);
  if (!bout) throw new InputError(`That ${noun} is no longer part of the event.`);
  if (!isMeeting(bout)) throw new InputError(`That ${noun} must wait until it is known who meets in it.`);
  return bout;
}

export function withFights(
  view: EventView,
  { id, round, slot, sides }: Pick<Meeting, 'id' | 'round' | 'slot' | 'sides'>,
  fights: Fight[],
): Ledger {
  return withPairings(view.ledger, view.rounds[round]!).set(id, { round, slot, sides, fights });
}

function isBetween({ sides: [a, b] }: Entry, bout: Bout | undefined): boolean {
  return bout?.sides[0] === a && bout.sides[1] === b;
}

/** Stores an edit, less the results in a bracket of those who would then no longer meet. */
export function amend(view: EventView, label: string, ledger: Ledger, event = view.event): Change {
  // The first round of a cut is stored whole, as those before it are.
  const isDrawn = ({ round }: Entry): boolean => isKnockout(event, round - Number(!isBracket(event)));
  if ([...ledger.values()].some(isDrawn)) {
    const { bouts } = viewWith(event, ledger, view.rules);
    const stands = (id: string, entry: Entry): boolean =>
      entry.fights.length > 0 && isBetween(entry, bouts.get(id));
    // A result that was already waiting, on a game that is undone, goes on waiting.
    const waits = (id: string, entry: Entry): boolean =>
      entry === view.ledger.get(id) && !isBetween(entry, view.bouts.get(id));
    ledger = new Map(
      [...ledger].filter(([id, entry]) => !isDrawn(entry) || stands(id, entry) || waits(id, entry)),
    );
  }
  const change = storing(view, ledger, label);
  return event === view.event ? change : { ...change, put: [event, ...change.put] };
}

export function entriesBefore({ ledger }: EventView, round: number): Ledger {
  return new Map([...ledger].filter(([, entry]) => entry.round < round));
}

function titleOf({ names }: EventView, { sides }: Pick<Meeting, 'sides'>): string {
  return `${names[sides[0]]} against ${names[sides[1]]}`;
}

export interface TypedResult {
  /** Null for a draw. In a bracket the bout is then fought again. */
  winner: Side | null;
  score?: Pair<number>;
  /** The loser did not turn up, or with no winner, neither did. */
  walkover?: boolean;
  /** When it was played, in ISO 8601, if not just now. */
  playedAt?: string;
}

function typedFight(view: EventView, { winner, score, walkover, playedAt }: TypedResult, at: number): Fight {
  if (score && !score.every(Number.isFinite)) throw new InputError('A score is a number for each side.');
  if (playedAt !== undefined) at = secondsInto(view.event, { now: () => playedAt });
  if (Number.isNaN(at)) throw new InputError('Give the day on which it was played.');
  if (walkover) return { how: 'walkover', winner, at, down: [false, false] };
  return { how: 'typed', winner, at, down: knockOuts(view.rules, winner), score: score && [...score] };
}

/** Types in a bout's result, or corrects it. A tracker game that stood for that result stays, as an ordinary game. */
export function enterResult(
  view: EventView,
  id: string,
  result: TypedResult,
  stamps: Pick<Stamps, 'now'>,
): Change {
  const bout = meetingIn(view, id);
  const mustBeWon = isKnockout(view.event, bout.round);
  if (mustBeWon && result.walkover && result.winner === null)
    throw new InputError('In a knockout, one of them must go through.');
  const last = bout.fights.at(-1);
  const isCorrection = bout.outcome !== null && (bout.outcome.by !== 'walkover' || last?.how === 'walkover');
  const replaced = isCorrection ? last : undefined;
  const earlier = mustBeWon ? bout.fights.filter((fight) => fight.winner === null && fight !== replaced) : [];
  const fight = typedFight(view, result, replaced?.at ?? secondsInto(view.event, stamps));
  const label = `${isCorrection ? 'Correct' : 'Enter'} the result of ${titleOf(view, bout)}`;
  return amend(view, label, withFights(view, bout, [...earlier, fight]));
}

/** The result of any two in a ladder, or in a league of the first bout that they have yet to play. */
export function enterBetween(
  view: EventView,
  sides: Pair<number>,
  result: TypedResult,
  stamps: Pick<Stamps, 'now'>,
): Change {
  const { event, names, ledger } = view;
  const [a, b] = sides;
  if (a === b) throw new InputError('Choose two different entrants.');
  if (event.format === 'ladder') {
    if (event.closed) throw new InputError('The ladder has ended. Open it again to enter a result.');
    const slot = [...ledger.values()].reduce((free, entry) => Math.max(free, entry.slot + 1), 0);
    const bout = { id: boutId(0, slot), round: 0, slot, sides };
    const fight = typedFight(view, result, secondsInto(event, stamps));
    return amend(view, `Enter the result of ${titleOf(view, bout)}`, withFights(view, bout, [fight]));
  }
  const bout = [...view.bouts.values()].find(
    (each) => each.sides.includes(a) && each.sides.includes(b) && each.fights.length === 0,
  );
  if (!bout)
    throw new InputError(
      `${names[a]} and ${names[b]} have no game left to play. To correct one, select it in the cross-table.`,
    );
  if (bout.sides[0] === a) return enterResult(view, bout.id, result, stamps);
  const winner = result.winner === null ? null : ((1 - result.winner) as Side);
  return enterResult(
    view,
    bout.id,
    { ...result, winner, score: result.score && [result.score[1], result.score[0]] },
    stamps,
  );
}

/** Makes a bout unplayed again. */
export function clearResult(view: EventView, id: string): Change {
  const bout = meetingIn(view, id);
  return amend(view, `Clear the result of ${titleOf(view, bout)}`, withFights(view, bout, []));
}

/**
 * Two entrants change places. In Swiss that is in one round, by default the present one, and either may have the bye. In a
 * bracket it is in the draw. In a league it is in the schedule, and every result moves with its pair.
 */
export function swapEntrants(
  view: EventView,
  a: number,
  b: number,
  round = presentRound(view).index,
): Change {
  if (a === b) throw new InputError('Choose two different entrants to swap.');
  const label = `Swap ${view.names[a]} and ${view.names[b]}`;
  const swapped = (entrant: number): number => (entrant === a ? b : entrant === b ? a : entrant);
  if (view.event.format !== 'swiss') {
    const event = { ...view.event, places: placesOf(view.event).map(swapped) };
    return amend(view, label, isBracket(event) ? view.ledger : rescheduled(view, event), event);
  }
  if (!view.rounds[round]) throw new InputError('That round has not been paired.');
  if (round > view.event.rounds!)
    throw new InputError('In the cut, entrants can be swapped only in its first round.');
  const ledger = withPairings(view.ledger, view.rounds[round], true);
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

/** A league's results, each moved to where its pair meets in the schedule of `event`. */
function rescheduled(view: EventView, event: EventRecord): Ledger {
  const played = new Map(
    [...leagueKeys(view.bouts.values())].map(([{ id }, key]) => [key, view.ledger.get(id)]),
  );
  const ledger = new Map<string, Entry>();
  for (const [bout, key] of leagueKeys(viewWith(event, new Map(), view.rules).bouts.values())) {
    const entry = played.get(key);
    if (!entry?.fights.length) continue;
    ledger.set(
      bout.id,
      boutId(entry.round, entry.slot) === bout.id ? entry : { ...entry, round: bout.round, slot: bout.slot },
    );
  }
  return ledger;
}

/** Fixes a draft's pairings, so that nothing but `pairAgain` and a swap can change them. */
export function startRound(view: EventView, round: Round): Change {
  return amend(view, `Start ${roundInWords(round)}`, withPairings(view.ledger, round));
}

/** Whether a league's schedule has been played to, timed or printed, after which a latecomer moves none of it. */
export function isScheduleFixed({ event, ledger }: EventView): boolean {
  return (
    event.format === 'league' &&
    (ledger.size > 0 || event.clock !== undefined || foundersOf(event) < event.entrants.length)
  );
}

/** For a league that is being published, unless it is fixed already. Storing any one of its bouts fixes them all. */
export function fixSchedule(view: EventView): Change | undefined {
  const { event, next } = view;
  if (event.format !== 'league' || event.deletedAt || !next || isScheduleFixed(view)) return undefined;
  return amend(view, 'Fix the schedule', withFights(view, next, []));
}

/** Makes a Swiss round, or the cut, a draft from the standings before it. Its results go, and so do all later rounds. */
export function pairAgain(view: EventView, round: number): Change {
  const { format, rounds } = view.event;
  if (format !== 'swiss')
    throw new InputError('Only a Swiss round can be paired again. Swap two entrants instead.');
  const what = round < rounds! ? `round ${round + 1}` : 'the cut';
  return amend(view, `Pair ${what} again`, entriesBefore(view, Math.min(round, rounds!)));
}
