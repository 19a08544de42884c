import type { JsonObject } from '../base/json';
import { seeded } from '../dice/roller';
import type { Force } from '../engine/setup';
import type { Records } from '../records/records';
import type { Injury, RuleSet } from '../rules/rule-set';
import { ruleSetIn } from '../rules/rule-sets';
import { blankCondition, fielded, slotOf, type Condition, type Wound } from './condition';
import { byTime, counts, fightsIn, outcomeFor, partyOf, type Fight, type Party } from './fights';
import { optionsFrom, optionsOf, rulesInForce, type CampaignOptions } from './options';
import type { Campaign, Deed } from './records';

/** What an optional rule made of one fight, for one side. */
export type Effect = { key: string; fight: Fight; party: Party; undone: boolean } & (
  | { rule: 'points' }
  | { rule: 'injuries'; roll: number; wound: Wound; lasts: number }
  | { rule: 'losses'; lost: { name: string; count: number }[]; returned: number }
);

/** How everyone in a campaign stands, worked out from its results and deeds in the order of their times. */
export interface Ledger {
  /** The optional rules that are in force now. */
  options: CampaignOptions;
  effects: Effect[];
  effectsOf(fight: Fight): Effect[];
  conditionOf(key: string): Condition;
  /** A side as it would take the field now, under these house rules. */
  field(rules: RuleSet, force: Force, options: JsonObject): Force;
  /** Counts a fight that has just ended, for whoever fights many in one change. */
  record(fight: Fight): void;
}

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 1;
}

/** Stored in `waived`, and part of each injury's die, so its form must never change. */
function keyFor(fight: Fight, rule: Effect['rule'], party: Party): string {
  return `${fight.id} ${rule} ${party.key}`;
}

export function ledgerOf(
  records: Records,
  campaign: Campaign,
  fights = fightsIn(records, campaign.id),
): Ledger {
  const conditions = new Map<string, Condition>();
  const effects: Effect[] = [];
  /** Where each fight's effects begin and end in the list. */
  const spans = new Map<string, [number, number]>();
  const waived = new Map(campaign.waived.map(({ key, at }) => [key, at]));
  const eras = rulesInForce(campaign).map(({ at, throughout, values }) => ({
    from: throughout ? '' : at,
    options: optionsFrom(values),
  }));
  const [none, now] = [optionsFrom(), optionsOf(campaign)];

  function conditionOf(key: string): Condition {
    if (!conditions.has(key)) conditions.set(key, blankCondition());
    return conditions.get(key)!;
  }

  function earn(fight: Fight, party: Party, { winsPerPoint, mostPoints }: CampaignOptions): void {
    const condition = conditionOf(party.key);
    // A point was held until it was undone. Otherwise undoing it would give one to a win that had earned nothing.
    const held = condition.points + condition.pointsUndone.filter((at) => at > fight.at).length;
    if (held >= mostPoints || ++condition.towardsPoint < winsPerPoint) return;
    const key = keyFor(fight, 'points', party);
    const undone = waived.has(key);
    effects.push({ key, fight, party, undone, rule: 'points' });
    condition.towardsPoint = 0;
    if (undone) condition.pointsUndone.push(waived.get(key)!);
    else condition.points++;
  }

  function injure(
    fight: Fight,
    party: Party,
    table: Injury[],
    { injuryLasts: lasts }: CampaignOptions,
  ): void {
    const key = keyFor(fight, 'injuries', party);
    const undone = waived.has(key);
    // Keyed by the fight and the loser, so that no undo or correction ever rolls it again.
    const roll = seeded(campaign.seed, hashOf(key))(1, table.length);
    const wound = { injury: table[roll - 1]!, left: lasts || Infinity };
    effects.push({ key, fight, party, undone, rule: 'injuries', roll, wound, lasts });
    if (!undone && Object.keys(wound.injury.changes).length > 0) conditionOf(party.key).wounds.push(wound);
  }

  function bleed(fight: Fight, side: number, { recovery }: CampaignOptions): void {
    const party = fight.sides[side]!;
    const units = outcomeFor(fight, side)?.units.filter(({ lost }) => lost.length > 0) ?? [];
    if (units.length === 0) return;
    const key = keyFor(fight, 'losses', party);
    const undone = waived.has(key);
    let returned = 0;
    const army = records.get('army', party.key);
    const { missing } = conditionOf(party.key);
    const lost = units.map((unit) => {
      const fallen = unit.lost.reduce((sum, { count }) => sum + count, 0);
      const returning = Math.floor((fallen * recovery) / 100);
      let toReturn = returning;
      for (const { id, name, count } of undone ? [] : unit.lost) {
        const back = Math.min(toReturn, count);
        toReturn -= back;
        const slot = slotOf(unit.id, id);
        // A game that was added later may have been played at full strength, and nobody falls twice.
        const line = army?.units.find((each) => each.id === unit.id);
        const most = line?.members.find(({ profileId }) => profileId === id)?.count ?? Infinity;
        const gone = Math.min((missing.get(slot)?.count ?? 0) + count - back, most);
        if (gone > 0)
          missing.set(slot, { unit: unit.id, unitName: unit.name, member: id, name, count: gone });
      }
      returned += returning;
      return { name: unit.name, count: fallen };
    });
    effects.push({ key, fight, party, undone, rule: 'losses', lost, returned });
  }

  function record(fight: Fight): void {
    if (!counts(fight)) return;
    const options = eras.findLast(({ from }) => from <= fight.at)?.options ?? none;
    const declared = ruleSetIn(records, fight.sides[0].ruleSet).campaign ?? {};
    const first = effects.length;
    fight.sides.forEach((party, side) => {
      const condition = conditionOf(party.key);
      if (condition.wounds.length > 0)
        condition.wounds = condition.wounds.filter((wound) => --wound.left > 0);
      if (fight.winner === side) {
        // A game that ended outside any campaign has already given its win to the profile.
        if (fight.bout || fight.game?.withheld) condition.wins++;
        if (options.points && declared.withPoints) earn(fight, party, options);
      } else if (fight.winner !== null && options.injuries && declared.injuries) {
        injure(fight, party, declared.injuries, options);
      }
      if (options.losses) bleed(fight, side, options);
    });
    if (effects.length > first) spans.set(fight.id, [first, effects.length]);
  }

  function carryOut(deed: Deed): void {
    if (deed.type === 'build') conditionOf(deed.who).build = deed.stats;
    if (deed.type === 'healing') {
      for (const wound of conditionOf(deed.who).wounds.splice(0)) wound.left = 0;
    }
    if (deed.type !== 'replacements') return;
    const { missing } = conditionOf(deed.who);
    for (const { unit, member, count } of deed.given) {
      const gap = missing.get(slotOf(unit, member));
      if (gap && (gap.count -= count) <= 0) missing.delete(slotOf(unit, member));
    }
  }

  for (const happening of [...fights, ...campaign.deeds.filter(({ undone }) => !undone)].sort(byTime)) {
    if ('sides' in happening) record(happening);
    else carryOut(happening);
  }

  /** What a rule did lapses while the rule is off. */
  function standing(key: string): Condition {
    const condition = conditions.get(key) ?? blankCondition();
    return {
      ...condition,
      ...(!now.points && { points: 0, build: null }),
      ...(!now.injuries && { wounds: [] }),
      ...(!now.losses && { missing: new Map() }),
    };
  }

  return {
    options: now,
    effects,
    effectsOf: ({ id }) => effects.slice(...(spans.get(id) ?? [0, 0])),
    conditionOf: standing,
    field: (rules, force, options) => fielded(rules, force, standing(partyOf(rules, force).key), options),
    record,
  };
}
