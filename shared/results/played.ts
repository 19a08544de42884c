import { lightFormat } from 'date-fns/lightFormat';
import { nameOf } from '../base/names';
import type { Game } from '../engine/records';
import type { EventRecord } from '../events/records';
import { resultsOf } from '../events/results';
import { viewEvent } from '../events/view';
import type { Records } from '../records/records';
import { ruleSetIn } from '../rules/rule-sets';
import type { Account, Result, ResultSide } from './records';

export type Outcome = 'won' | 'drawn' | 'lost';

/** A finished game, whether it was logged, tracked or part of an event. */
export interface Played extends Account {
  id: string;
  source: Result | Game | EventRecord;
  /** It orders the games of one day. */
  at: string;
  sides: ResultSide[];
}

export function outcomeOf({ sides }: Pick<Account, 'sides'>, side: number): Outcome {
  return sides[side]!.won ? 'won' : sides.some(({ won }) => won) ? 'lost' : 'drawn';
}

/** Two who won together, or lost together, did not settle anything between them. */
export function opponentsOf(game: Played, side: number): ResultSide[] {
  const outcome = outcomeOf(game, side);
  return game.sides.filter(
    (_, at) => at !== side && (outcome === 'drawn' || outcomeOf(game, at) !== outcome),
  );
}

export function sideName({ name, army, faction }: Account['sides'][number]): string {
  return name || army || faction || 'Unknown';
}

const localDay = (time: string): string => lightFormat(new Date(time), 'yyyy-MM-dd');

function tracked(game: Game, records: Records): Played {
  const at = game.endedAt ?? game.playedAt;
  const sides = game.sides.map(({ name, playerId, army, faction }, side): ResultSide => ({
    name: playerId ? name : '',
    playerId,
    armyId: records.get('army', game.outcome?.[side]?.id ?? '')?.id,
    army: army ?? (playerId ? undefined : name),
    faction,
    score: game.score?.[side],
    won: game.result!.winner === side || undefined,
  }));
  const name = game.system ?? ruleSetIn(records, game.ruleSet).name;
  return { id: game.id, source: game, at, date: localDay(at), game: name, mission: game.mission, sides };
}

function boutsOf(event: EventRecord, records: Records): Played[] {
  return resultsOf(viewEvent(event, records))
    .filter(({ sort }) => sort === 'played')
    .map(({ id, date, game, round, sides, score, winner, gameId }) => ({
      id,
      source: event,
      at: date,
      date: localDay(date),
      game,
      mission: records.get('game', gameId ?? '')?.mission,
      occasion: event.format === 'ladder' ? nameOf(event) : `${nameOf(event)}, ${round}`,
      sides: sides.map(({ name, playerId, armyId, army, faction }, side) => ({
        name: playerId || !army ? name : '',
        playerId: playerId ?? undefined,
        armyId: armyId ?? undefined,
        army: army ?? undefined,
        faction: faction ?? undefined,
        score: score?.[side],
        won: winner === side || undefined,
      })),
    }));
}

/** A side under the names that its player and its army have now. */
function asNow(side: ResultSide, records: Records): ResultSide {
  const army = records.get('army', side.armyId ?? '');
  return {
    ...side,
    name: records.get('player', side.playerId ?? '')?.name ?? side.name,
    ...(army && { army: nameOf(army), faction: side.faction ?? army.faction }),
  };
}

const compare = (a = '', b = ''): number => (a < b ? -1 : Number(a > b));

/** Every finished game outside the bin, once, oldest first. A bout's game goes with its event, and a bye is no game. */
export function playedIn(records: Records): Played[] {
  const games = records.all('game').filter(({ result, occasion }) => result && occasion === undefined);
  return [
    ...records.all('result').map((result): Played => ({ ...result, source: result, at: result.loggedAt })),
    ...games.map((game) => tracked(game, records)),
    ...records.all('event').flatMap((event) => boutsOf(event, records)),
  ]
    .map((game) => ({ ...game, sides: game.sides.map((side) => asNow(side, records)) }))
    .sort((a, b) => compare(a.date, b.date) || compare(a.at, b.at));
}
