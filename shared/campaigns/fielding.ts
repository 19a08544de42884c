import { muster } from '../armies/muster';
import { InputError } from '../base/input-error';
import type { JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import type { Game } from '../engine/records';
import type { Force, Setup } from '../engine/setup';
import { dateOf } from '../events/aftermath';
import type { Fielding } from '../events/fielding';
import { boutOfGame } from '../events/follow';
import type { EventView } from '../events/model';
import type { Records } from '../records/records';
import { SCORED_ID } from '../rules/games';
import type { RuleSet } from '../rules/rule-set';
import { candidatesFor } from '../tracker/line-ups';
import { fielded } from './condition';
import { campaignIn } from './edits';
import { boutFight, partiesOf, partyOf, type Fight } from './fights';
import { ledgerOf } from './ledger';
import { appliesTo, OPTIONAL_RULES, optionsOf } from './options';
import type { Campaign } from './records';

/** The campaign that a game counts in, by itself or as a bout of an event. */
export function campaignOfGame(records: Records, game: Game): Campaign | undefined {
  const { campaignId } = game.occasion === undefined ? game : (boutOfGame(game.id, records)?.event ?? game);
  return campaignIn(records, campaignId);
}

function carriesAnything(campaign: Campaign, rules: RuleSet): boolean {
  const options = optionsOf(campaign);
  return !!rules.campaign?.withWins || OPTIONAL_RULES.some(({ id }) => options[id] && appliesTo(id, rules));
}

/** How an event's entrants go into their bouts, if it is in a campaign. Make a new one for each change. */
export function fieldingFor(view: EventView, records: Records): Fielding | undefined {
  const { event, rules } = view;
  const campaign = campaignIn(records, event.campaignId);
  if (!campaign || !carriesAnything(campaign, rules)) return undefined;
  const ledger = ledgerOf(records, campaign);
  const parties = partiesOf(view);
  // It starts from the frozen copy, since the campaign's count of wins includes this event's.
  const fielding: Fielding = (_, { force }) => {
    const left = ledger.field(rules, force, event.options);
    if (left.units.length > 0) return left;
    throw new InputError(
      `${force.name} has nobody left. Give it replacements in ${nameOf(campaign)}, or type in the result.`,
    );
  };
  fielding.fought = (bout, last) => {
    const sides = bout.sides.map((entrant) => parties[entrant]) as Fight['sides'];
    ledger.record(boutFight(view, bout, sides, last.winner ?? null, dateOf(event, last)));
  };
  return fielding;
}

/**
 * An event's entrants as they would fight now, for working out their chances. Whatever cannot change those is left
 * out, so that odds are not solved again for nothing: unspent points, and the injuries of those who are out.
 */
export function entrantsAsTheyStand(view: EventView, records: Records): Force[] {
  const { event, rules, standings } = view;
  const entered = event.entrants.map(({ force }) => force);
  const campaign = campaignIn(records, event.campaignId);
  if (!campaign || !carriesAnything(campaign, rules)) return entered;
  const ledger = ledgerOf(records, campaign);
  const out = new Set(standings.filter(({ outIn }) => outIn !== null).map(({ entrant }) => entrant));
  return entered.map((force, entrant) => {
    if (out.has(entrant)) return force;
    return fielded(
      rules,
      force,
      { ...ledger.conditionOf(partyOf(rules, force).key), points: 0 },
      event.options,
    );
  });
}

/** The same two sides as they stand in the campaign now, or null if either has gone or has nobody left. */
export function rematchIn(records: Records, campaign: Campaign, rules: RuleSet, setup: Setup): Setup | null {
  const ledger = ledgerOf(records, campaign);
  const candidates = candidatesFor(rules, records).map(({ force }) => force);
  const isScored = rules.id === SCORED_ID;
  /** A scored side goes by its player's name, and may have an army of any game, or none. */
  function seatedAgain(played: Force): Force | undefined {
    const army = records.get('army', played.armyId ?? '');
    if (army) return army.deletedAt ? undefined : { ...muster(army, records), name: played.name };
    return played.units.length === 0 ? played : undefined;
  }
  const sides = setup.sides.flatMap((played) => {
    const { key } = partyOf(rules, played);
    const own = isScored
      ? seatedAgain(played)
      : candidates.find((force) => partyOf(rules, force).key === key);
    const left = own && ledger.field(rules, own, setup.options);
    return left && (left.units.length > 0 || (isScored && own.units.length === 0)) ? left : [];
  });
  if (sides.length !== 2) return null;
  // Places on the virtual table go by letter, and a letter may now be another figure's, even an enemy's.
  const table = setup.scenario.table as JsonObject | undefined;
  return {
    ...setup,
    sides,
    scenario: { ...setup.scenario, ...(table && { table: { ...table, places: {} } }) },
  };
}
