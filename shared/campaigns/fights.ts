import type { Game, SideOutcome } from '../engine/records';
import type { Force } from '../engine/setup';
import { decidedBouts } from '../events/aftermath';
import type { EventView, Meeting } from '../events/model';
import { viewEvent } from '../events/view';
import type { Records } from '../records/records';
import type { RuleSet } from '../rules/rule-set';
import { sideId } from '../tracker/outcome';

/** Whoever fights: one of a stable, or an army. */
export interface Party {
  /** Its id in the library or, for a side that has none, its rule set and name. */
  key: string;
  id: string | null;
  ruleSet: string;
  name: string;
  colour: string;
}

/** A finished game, or a decided bout of an event. */
export interface Fight {
  /** It stays the same when the result is corrected. */
  id: string;
  at: string;
  sides: [Party, Party];
  winner: number | null;
  /** The game that it was played as, if it was. */
  game: Game | null;
  bout: { eventId: string; round: string } | null;
}

export interface Title {
  at: string;
  eventId: string;
  holder: Party;
}

function keyOf(id: string | null, ruleSet: string, name: string): string {
  return id ?? `${ruleSet}:${name}`;
}

export function unitKey(armyKey: string, unitId: string): string {
  return `${armyKey}/${unitId}`;
}

export function partyOf(rules: RuleSet, force: Force): Party {
  const id = sideId(rules, force);
  return {
    key: keyOf(id, rules.id, force.name),
    id,
    ruleSet: rules.id,
    name: force.name,
    colour: force.colour,
  };
}

export function outcomeFor({ game }: Fight, side: number): SideOutcome | undefined {
  return game?.outcome?.[side];
}

/** A side that meets itself has nothing to gain or lose by it. */
export function counts({ sides }: Fight): boolean {
  return sides[0].key !== sides[1].key;
}

function fightOf(game: Game): Fight[] {
  const { id, playedAt, endedAt: at = playedAt, ruleSet, result, outcome } = game;
  if (!result || game.sides.length !== 2) return [];
  const sides = game.sides.map((side, index): Party => {
    const id = outcome?.[index]?.id ?? null;
    return { key: keyOf(id, ruleSet, side.name), id, ruleSet, ...side };
  });
  return [{ id, at, sides: sides as [Party, Party], winner: result.winner, game, bout: null }];
}

export function byTime(a: { at: string }, b: { at: string }): number {
  return a.at < b.at ? -1 : Number(a.at > b.at);
}

/** Never changed, so each view is read once, however many bouts it has. */
const read = new WeakMap<EventView, { fight: Fight; gameId: string | null }[]>();

export function boutFight(
  view: EventView,
  bout: Pick<Meeting, 'id' | 'round'>,
  sides: Fight['sides'],
  winner: number | null,
  at: string,
): Fight {
  const { id: eventId } = view.event;
  const round = view.rounds[bout.round]?.name ?? '';
  return { id: `${eventId}/${bout.id}`, at, sides, winner, game: null, bout: { eventId, round } };
}

export function partiesOf({ event, rules }: EventView): Party[] {
  return event.entrants.map(({ force }) => partyOf(rules, force));
}

/** A walkover is no fight, and a bout that a coin settled was drawn. */
function boutsOf(view: EventView, records: Records): Fight[] {
  if (!read.has(view)) {
    const parties = partiesOf(view);
    const bouts = decidedBouts(view).map((bout) => {
      const sides = bout.entrants.map((entrant) => parties[entrant]) as Fight['sides'];
      const fight = boutFight(view, bout, sides, bout.by === 'coin' ? null : bout.winner, bout.date);
      return { fight, gameId: bout.gameId };
    });
    read.set(view, bouts);
  }
  return read.get(view)!.map(({ fight, gameId }) => {
    const game = gameId && records.get('game', gameId);
    return game && !game.deletedAt ? { ...fight, game } : fight;
  });
}

function within<Thing extends { campaignId?: string }>(
  things: readonly Thing[],
  campaignId: string | null,
): readonly Thing[] {
  return campaignId ? things.filter((thing) => thing.campaignId === campaignId) : things;
}

/** Those of one campaign or, with null, of the whole library, oldest first. What is in the bin does not count. */
export function fightsIn(records: Records, campaignId: string | null): Fight[] {
  const games = within(records.all('game'), campaignId).filter(({ occasion }) => occasion === undefined);
  const bouts = within(records.all('event'), campaignId).flatMap((event) =>
    boutsOf(viewEvent(event, records), records),
  );
  return [...games.flatMap(fightOf), ...bouts].sort(byTime);
}

export function titlesIn(records: Records, campaignId: string): Title[] {
  return within(records.all('event'), campaignId).flatMap((event) => {
    const view = viewEvent(event, records);
    if (view.champion === null) return [];
    const at = boutsOf(view, records).reduce((last, { at }) => (at > last ? at : last), event.startedAt);
    return { at, eventId: event.id, holder: partyOf(view.rules, event.entrants[view.champion]!.force) };
  });
}
