import { same, type JsonObject } from '../base/json';
import type { Game } from '../engine/records';
import type { Records } from '../records/records';
import type { Side } from '../rules/one-on-one';
import type { Playable } from '../rules/rule-set';
import { knockOuts, secondsInto } from './aftermath';
import { boutId, type Fight } from './model';
import type { BoutSheet, EventRecord } from './records';
import { entriesOn, sheetOf } from './sheets';

/** The event and the bout that a game is played for, or watched from. The event may be in the bin. */
export function boutOfGame(
  gameId: string,
  records: Records,
): { event: EventRecord; bout: string; sheet: BoutSheet } | null {
  const sheet = records.all('boutSheet').find(({ games }) => games?.includes(gameId));
  const entry =
    sheet && entriesOn(sheet).find(({ fights }) => fights.some((fight) => fight.gameId === gameId));
  if (!sheet || !entry) return null;
  return { event: records.get('event', sheet.eventId)!, bout: boutId(entry.round, entry.slot), sheet };
}

/** Whether a game only shows a bout that was fought automatically, and so is not waiting to be finished. */
export function isOnlyWatched({ id, occasion }: Game, records: Records): boolean {
  const sheet = occasion === undefined ? undefined : boutOfGame(id, records)?.sheet;
  const fights = sheet ? entriesOn(sheet).flatMap((entry) => entry.fights) : [];
  return fights.some(({ gameId, how }) => gameId === id && how === 'fought');
}

/**
 * The sheet to store with a game's progress, if that changes the result of a bout. Later results are kept, so that
 * they count again if an undo in the game is redone.
 */
export function sheetsFollowing(
  rules: Playable,
  game: Game,
  state: JsonObject | undefined,
  records: Records,
): BoutSheet[] {
  const found = boutOfGame(game.id, records);
  if (!found) return [];
  const winner = game.result?.winner as Side | null | undefined;
  const isOutOfDate = (fight: Fight): boolean =>
    fight.gameId === game.id &&
    fight.how === 'played' &&
    (fight.winner !== winner || !same(fight.score, game.score));
  const entries = entriesOn(found.sheet);
  if (!entries.some(({ fights }) => fights.some(isOutOfDate))) return [];
  const now = {
    winner,
    score: game.score as [number, number] | undefined,
    at: secondsInto(found.event, { now: () => game.endedAt ?? game.playedAt }),
    down: knockOuts(rules, winner, state),
  };
  const following = entries.map((entry) => ({
    ...entry,
    fights: entry.fights.map((fight) => (isOutOfDate(fight) ? { ...fight, ...now } : fight)),
  }));
  return [sheetOf(found.event.id, following)];
}
