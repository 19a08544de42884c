import type { JsonObject } from '../base/json';
import type { Side } from '../rules/one-on-one';
import type { Playable } from '../rules/rule-set';
import type { BoutSheet, EventEntrant, EventRecord } from './records';

// An entrant is a number throughout: its index in `event.entrants`, which is its seed less one.

export type Pair<T> = [T, T];

/** One game between a bout's two sides. A bout has several only in a bracket, where a draw is fought again. */
export interface Fight {
  /** Typed in, fought automatically, played in the tracker, or given up. */
  how: 'typed' | 'fought' | 'played' | 'walkover';
  /** Null for a draw. Missing while its game goes on. */
  winner?: Side | null;
  /** In seconds since the event began, to the millisecond. */
  at: number;
  /** Which sides were knocked out. Not every game has knock-outs. */
  down: Pair<boolean>;
  score?: Pair<number>;
  /** Of a fight that was `fought`: its dice. */
  seed?: number;
  /** Of a fight that was `fought`: the stats in which each side differed from its frozen copy. */
  stats?: Pair<JsonObject>;
  /** The tracker game in which it is `played`, or in which one that was `fought` is watched. */
  gameId?: string;
}

/** What is stored of a bout. It counts only while these two are the ones who meet there. */
export interface Entry {
  round: number;
  slot: number;
  /** The second is null for a Swiss bye. */
  sides: [number, number | null];
  fights: Fight[];
  /** In a Swiss round that has not started. */
  draft?: true;
}

/** What is stored of an event's bouts, by `boutId`. */
export type Ledger = ReadonlyMap<string, Entry>;

export function boutId(round: number, slot: number): string {
  return `${round}-${slot}`;
}

/** Where a side comes from: straight from the draw, or from an earlier bout. */
export type Origin = { type: 'draw' } | { type: 'winner' | 'loser'; bout: string };

export interface Outcome {
  /** Null for a draw, and in a table for a walkover from which both have dropped out. */
  winner: Side | null;
  by: Fight['how'] | 'coin';
}

export interface Bout {
  id: string;
  /** An index of the view's `rounds`. */
  round: number;
  /** Its place in the round, from 0. In a bracket, byes leave gaps. */
  slot: number;
  /** Null until it is known who comes through. */
  sides: Pair<number | null>;
  from: Pair<Origin>;
  /** In a bracket, the bouts that its winner and its loser go on to. */
  winnerTo: string | null;
  loserTo: string | null;
  /** `waiting` for a side; `ready` to be fought, or fought again; `playing` in the tracker; or `decided`. */
  status: 'waiting' | 'ready' | 'playing' | 'decided';
  fights: readonly Fight[];
  outcome: Outcome | null;
  /**
   * In a bracket, it was added for the latecomer `since`, whose coming filled this `side`. It is numbered and seated
   * after the others.
   */
  added?: { since: number; side: Side };
}

/** A bout whose two sides are known. */
export interface Meeting extends Bout {
  sides: Pair<number>;
}

export interface Round {
  index: number;
  /** "Round 2", "Semi-finals", "Losers' round 3", "Grand final". */
  name: string;
  /** A double knockout also has `losers` and `final`, and a Swiss event may end in a `cut`. */
  part: 'main' | 'losers' | 'final' | 'cut';
  /** Its pairings follow from the standings, and it has not started, so they may yet change. */
  draft?: boolean;
  /** How many bouts it has room for. */
  slots: number;
  bouts: Bout[];
  byes: number[];
}

export interface Standing {
  entrant: number;
  /** From 1. In a bracket, those who went out in one round share a place. */
  place: number;
  /** Walkovers count, and byes do not. */
  played: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  points: number;
  /** A value for each of `tieBreaksOf(event)`. */
  tieBreaks: number[];
  /** In a bracket or a cut, the round in which it went out. */
  outIn: number | null;
  dropped: boolean;
}

/** An event as it stands. All of it is worked out from the records, and none of it may be changed. */
export interface EventView {
  event: EventRecord;
  /** As they were when the event began. */
  rules: Playable;
  /** By entrant. */
  names: string[];
  /** In the order of play. A Swiss round appears when the one before is over, and a deciding final if it is needed. */
  rounds: Round[];
  /** Every bout by its id, in the order of play. */
  bouts: ReadonlyMap<string, Bout>;
  /** The first bout that is `ready` or `playing`. */
  next: Meeting | null;
  /** Counts of bouts. `total` includes the Swiss rounds, and the cut, that are not yet paired. */
  decided: number;
  total: number;
  /** Every entrant but a stand-in, the best first. */
  standings: Standing[];
  finished: boolean;
  /** Null until it is finished, and if all who could have won dropped out. */
  champion: number | null;
  ledger: Ledger;
  sheets: readonly BoutSheet[];
}

export function isMeeting(bout: Bout): bout is Meeting {
  return bout.sides[0] !== null && bout.sides[1] !== null;
}

export function isBracket({ format }: Pick<EventRecord, 'format'>): boolean {
  return format === 'knockout' || format === 'double';
}

/** Whether the loser of a bout in this round goes out, or down to the losers' side, so that a draw cannot stand. */
export function isKnockout(event: Pick<EventRecord, 'format' | 'rounds'>, round: number): boolean {
  return isBracket(event) || (event.format === 'swiss' && round >= event.rounds!);
}

/** Whether it has figures, without which its bouts cannot be played in the tracker or fought. */
export function isArmed({ force }: Pick<EventEntrant, 'force'>): boolean {
  return force.units.length > 0;
}

/** The round of the next bout, or else the last. */
export function presentRound({ rounds, next }: EventView): Round {
  return rounds[next?.round ?? rounds.length - 1]!;
}

/** The entrant who won a bout, if one has. */
export function winnerOf({ outcome, sides }: Bout): number | null {
  return outcome && outcome.winner !== null ? sides[outcome.winner] : null;
}

export function loserOf({ outcome, sides }: Bout): number | null {
  return outcome && outcome.winner !== null ? sides[outcome.winner === 0 ? 1 : 0] : null;
}

/** Who has each seed's place in the draw. */
export function placesOf(event: EventRecord): number[] {
  return event.places ?? [...event.entrants.keys()];
}

/** The present round. In a bracket, bouts of several rounds can be played at once. */
export function presentRounds(view: EventView): Round[] {
  if (!view.next || !isBracket(view.event)) return [presentRound(view)];
  return view.rounds.filter(({ bouts }) =>
    bouts.some(({ status }) => status === 'ready' || status === 'playing'),
  );
}
