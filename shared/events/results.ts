import { freeName } from '../base/names';
import type { Player } from '../players/records';
import type { Side } from '../rules/one-on-one';
import { dateOf } from './aftermath';
import { isMeeting, type EventView, type Pair } from './model';
import type { EventRecord } from './records';
import { roundsBegun } from './standings';
import { gameOf } from './words';

// What an event gives to the records of players and armies.

interface ResultSide {
  /** The entrant's name in the event. */
  name: string;
  playerId: string | null;
  /** Of an army in the library when it entered, which may since have gone. One of a stable has none. */
  armyId: string | null;
  /** The name of the army, or of the combatant. */
  army: string | null;
  faction: string | null;
  club: string | null;
  standIn: boolean;
}

export interface EventResult {
  /** It stays the same when the result is corrected, and no other event has it. */
  id: string;
  eventId: string;
  round: string;
  /** In ISO 8601. A bye, or a walkover after a drop-out, has that of the last result in or before its round. */
  date: string;
  ruleSet: string;
  /** The name of the game, if it has one. */
  game?: string;
  /** Nothing was played for a `bye` or a `walkover`. */
  sort: 'played' | 'bye' | 'walkover';
  /** A bye has one. */
  sides: ResultSide[];
  score: Pair<number> | null;
  /** Null for a draw, even one that a coin then settled, and for a walkover that both gave up. */
  winner: Side | null;
  /** The tracker game that decided it, so that it is not counted twice. */
  gameId: string | null;
}

/** Every result of an event, in the order of its rounds. Byes are listed in Swiss alone, where they score. */
export function resultsOf(view: EventView): EventResult[] {
  const { event, rules, rounds } = view;
  const sides = event.entrants.map(({ force, person, standIn = false }): ResultSide => ({
    name: force.name,
    playerId: person?.playerId ?? null,
    armyId: rules.army.shape === 'stable' ? null : force.armyId,
    army: person ? (person.army ?? null) : force.name,
    faction: person?.faction ?? null,
    club: person?.club ?? null,
    standIn,
  }));
  const begun = new Set(roundsBegun(event, rounds));
  let latest = event.startedAt;
  return rounds.flatMap((round) => {
    if (!begun.has(round) && (round.part !== 'cut' || round.draft)) return [];
    const dates = round.bouts.flatMap(({ fights }) => fights.map((fight) => dateOf(event, fight)));
    latest = dates.sort().at(-1) ?? latest;
    const common = {
      eventId: event.id,
      round: round.name,
      ruleSet: event.ruleSet,
      game: gameOf(view),
    };
    const bouts = round.bouts
      .filter(isMeeting)
      .flatMap(({ id, sides: met, outcome, fights }): EventResult[] => {
        if (!outcome) return [];
        const last = fights.at(-1);
        const played = outcome.by === 'walkover' ? undefined : last;
        return [
          {
            ...common,
            id: `${event.id}/${id}`,
            date: last ? dateOf(event, last) : latest,
            sort: played ? 'played' : 'walkover',
            sides: met.map((entrant) => sides[entrant]!),
            score: played?.score ?? null,
            winner: outcome.by === 'coin' ? null : outcome.winner,
            gameId: (played?.how === 'played' && played.gameId) || null,
          },
        ];
      });
    const byes = (event.format === 'swiss' ? round.byes : []).map((entrant): EventResult => ({
      ...common,
      id: `${event.id}/${round.index}-bye`,
      date: latest,
      sort: 'bye',
      sides: [sides[entrant]!],
      score: null,
      winner: 0,
      gameId: null,
    }));
    return [...bouts, ...byes];
  });
}

/**
 * The event with one player's entrant become another player, under that one's name. So it also serves a player who is
 * renamed. If both entered, they stay two entrants. An event that the player is not in is given back as it is.
 */
export function withPlayer(event: EventRecord, fromId: string, to: Player): EventRecord {
  const entrants = [...event.entrants];
  for (const [index, entrant] of event.entrants.entries()) {
    if (entrant.person?.playerId !== fromId) continue;
    const name = freeName(
      to.name,
      entrants.toSpliced(index, 1).map(({ force }) => force),
    );
    entrants[index] = {
      ...entrant,
      force: { ...entrant.force, name },
      person: { ...entrant.person, playerId: to.id },
    };
  }
  return entrants.some((entrant, index) => entrant !== event.entrants[index])
    ? { ...event, entrants }
    : event;
}
