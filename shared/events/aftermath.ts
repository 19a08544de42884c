import type { JsonObject } from '../base/json';
import type { Stamps } from '../records/records';
import type { Side } from '../rules/one-on-one';
import type { RuleSet } from '../rules/rule-set';
import { isMeeting, winnerOf, type Bout, type EventView, type Fight, type Outcome, type Pair } from './model';
import type { EventRecord } from './records';

/** Who was knocked out: from the fight's last state if there is one, and otherwise its loser. */
export function knockOuts(
  rules: RuleSet,
  winner: Side | null | undefined,
  state?: JsonObject,
): Pair<boolean> {
  if (!rules.bouts?.knockedOut || winner === undefined) return [false, false];
  return state ? rules.bouts.knockedOut(state) : [winner === 1, winner === 0];
}

/** What a win adds to the winner's stats, for all its later bouts. */
export function prizeOf(rules: RuleSet): Record<string, number> {
  return rules.bouts?.prize ?? {};
}

/** The entrant who won a bout by fighting it, and not by a walkover or a coin. */
export function victorOf(bout: Bout): number | null {
  return bout.outcome?.by === 'walkover' || bout.outcome?.by === 'coin' ? null : winnerOf(bout);
}

/** The time as a fight holds it. */
export function secondsInto({ startedAt }: EventRecord, stamps: Pick<Stamps, 'now'>): number {
  return (Date.parse(stamps.now()) - Date.parse(startedAt)) / 1000;
}

export function dateOf({ startedAt }: EventRecord, { at }: Fight): string {
  return new Date(Date.parse(startedAt) + Math.round(at * 1000)).toISOString();
}

export interface DecidedBout {
  /** Unique within its event. */
  id: string;
  round: number;
  entrants: Pair<number>;
  /** The ids of the two profiles, or of the two armies. Either may since have been deleted. */
  keys: Pair<string>;
  names: Pair<string>;
  /** Null for a draw. */
  winner: Side | null;
  by: Exclude<Outcome['by'], 'walkover'>;
  /** Of its last fight, in ISO 8601. */
  date: string;
  /** Whether each side was knocked out in the last fight. */
  knockedOut: Pair<boolean>;
  /** The knock-outs that each side dealt, in drawn fights too. An army's kills are in its game. */
  kills: Pair<number>;
  /** What it adds to each side's stats: the game's prize, for the winner. An event never writes a profile. */
  gains: Pair<Record<string, number>>;
  score: Pair<number> | null;
  /** The tracker game that decided it, if that still exists. */
  gameId: string | null;
}

/** The bouts that have been decided, in the order of their rounds. Walkovers are left out. */
export function decidedBouts({ event, bouts, rules, names }: EventView): DecidedBout[] {
  return [...bouts.values()].filter(isMeeting).flatMap((bout): DecidedBout[] => {
    const { id, round, sides, outcome, fights } = bout;
    if (!outcome || outcome.by === 'walkover') return [];
    const last = fights.at(-1)!;
    const each = <T>(of: (entrant: number, side: Side) => T): Pair<T> => [of(sides[0], 0), of(sides[1], 1)];
    return [
      {
        id,
        round,
        entrants: sides,
        keys: each((entrant) => event.entrants[entrant]!.key),
        names: each((entrant) => names[entrant]!),
        winner: outcome.winner,
        by: outcome.by,
        date: dateOf(event, last),
        knockedOut: last.down,
        kills: each((_, side) => fights.filter(({ down }) => down[1 - side]).length),
        gains: each((entrant) => (entrant === victorOf(bout) ? prizeOf(rules) : {})),
        score: last.score ?? null,
        gameId: (last.how === 'played' && last.gameId) || null,
      },
    ];
  });
}
