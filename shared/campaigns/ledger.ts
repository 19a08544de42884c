import type { JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import { seeded } from '../dice/roller';
import type { Force, Unit } from '../engine/setup';
import type { Records } from '../records/records';
import type { Injury, RuleSet } from '../rules/rule-set';
import { ruleSetIn } from '../rules/rule-sets';
import { blankCondition, fielded, slotOf, type Condition, type Wound } from './condition';
import { bearerKey, experienceFor, rankAt, servedIn } from './experience';
import { byTime, counts, fightsIn, outcomeFor, partyOf, type Fight, type Party } from './fights';
import { optionsFrom, optionsOf, rulesInForce, type CampaignOptions } from './options';
import type { Campaign, Deed, Mark } from './records';

/** What an optional rule made of one fight, for one side. */
export type Effect = { key: string; fight: Fight; party: Party; undone: boolean } & (
  | { rule: 'points' }
  | { rule: Wound['rule']; roll: number; wound: Wound; lasts: number }
  /** `rank` is one that it has just reached. */
  | { rule: 'experience'; gains: { name: string; points: number; rank?: string }[] }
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
  /** A unit with its experience, honours and scars written on it, if it has any. */
  decorate(rules: RuleSet, force: Force, unit: Unit): Unit;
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

const asInjury = (mark: Mark): Injury => ({ ...mark, name: nameOf(mark), changes: {} });

/** A game's own table has rows that do nothing. Every row of a player's leaves a mark. */
export function doesHarm({ rule, injury }: Wound): boolean {
  return rule === 'scars' || Object.keys(injury.changes).length > 0;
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

  const optionsAt = (at: string): CampaignOptions => eras.findLast(({ from }) => from <= at)?.options ?? none;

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

  function injure(fight: Fight, party: Party, rule: Wound['rule'], table: Injury[], lasts: number): void {
    const key = keyFor(fight, rule, party);
    const undone = waived.has(key);
    // Keyed by the fight and the loser, so that no undo or correction ever rolls it again.
    const roll = seeded(campaign.seed, hashOf(key))(1, table.length);
    const wound = { key, rule, injury: table[roll - 1]!, left: lasts || Infinity };
    effects.push({ key, fight, party, undone, rule, roll, wound, lasts });
    if (!undone && doesHarm(wound)) conditionOf(party.key).wounds.push(wound);
  }

  function season(fight: Fight, side: number, rules: RuleSet, options: CampaignOptions): void {
    const party = fight.sides[side]!;
    const key = keyFor(fight, 'experience', party);
    const undone = waived.has(key);
    const served = servedIn(rules, fight, side);
    const gains = served.flatMap((service) => {
      const condition = conditionOf(service.party.key);
      const points = experienceFor(service, fight.winner === side, condition.kills, options);
      const [was, rank] = [0, points].map((more) => rankAt(condition.experience + more, options));
      if (!undone) condition.experience += points;
      if (!undone) condition.kills += service.kills;
      return points > 0 ? { name: service.party.name, points, ...(rank !== was && { rank }) } : [];
    });
    if (gains.length > 0) effects.push({ key, fight, party, undone, rule: 'experience', gains });
    // One knock-out is one roll, so a game's own injuries stand in for scars.
    if (options.scars.length === 0 || (options.injuries && rules.campaign?.injuries)) return;
    for (const { party: fallen } of served.filter(({ fell }) => fell)) {
      const die = seeded(campaign.seed, hashOf(keyFor(fight, 'scars', fallen)), 1)(1, 6);
      if (die <= options.scarOn)
        injure(fight, fallen, 'scars', options.scars.map(asInjury), options.scarLasts);
    }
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
    const options = optionsAt(fight.at);
    const rules = ruleSetIn(records, fight.sides[0].ruleSet);
    const declared = rules.campaign ?? {};
    const first = effects.length;
    fight.sides.forEach((party, side) => {
      const condition = conditionOf(party.key);
      for (const { party: fighter } of servedIn(rules, fight, side)) {
        const hurt = conditions.get(fighter.key);
        if (hurt?.wounds.length) hurt.wounds = hurt.wounds.filter((wound) => --wound.left > 0);
      }
      if (fight.winner === side) {
        // A game that ended outside any campaign has already given its win to the profile.
        if (fight.bout || fight.game?.withheld) condition.wins++;
        if (options.points && declared.withPoints) earn(fight, party, options);
      } else if (fight.winner !== null && options.injuries && declared.injuries) {
        injure(fight, party, 'injuries', declared.injuries, options.injuryLasts);
      }
      if (options.experience) season(fight, side, rules, options);
      if (options.losses) bleed(fight, side, options);
    });
    if (effects.length > first) spans.set(fight.id, [first, effects.length]);
  }

  function carryOut(deed: Deed): void {
    if (!('who' in deed)) return;
    const condition = conditionOf(deed.who);
    if (deed.type === 'build') condition.build = deed.stats;
    if (deed.type === 'healing') {
      for (const wound of condition.wounds) if (wound.key === (deed.only ?? wound).key) wound.left = 0;
      condition.wounds = condition.wounds.filter(({ left }) => left > 0);
    }
    if (deed.type === 'experience') condition.experience = Math.max(0, condition.experience + deed.points);
    if (deed.type === 'honour') condition.honours.push({ ...deed.mark, key: deed.id, extra: deed.extra });
    if (deed.type === 'scar') {
      const left = optionsAt(deed.at).scarLasts || Infinity;
      condition.wounds.push({ key: deed.id, rule: 'scars', injury: asInjury(deed.mark), left });
    }
    if (deed.type !== 'replacements') return;
    const { missing } = condition;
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
      wounds: condition.wounds.filter(({ rule }) => (rule === 'scars' ? now.experience : now.injuries)),
      ...(!now.experience && { experience: 0, honours: [] }),
      ...(!now.losses && { missing: new Map() }),
    };
  }

  function decorate(rules: RuleSet, force: Force, unit: Unit): Unit {
    const { experience, honours, wounds } = standing(bearerKey(rules, force, unit));
    const scars = wounds.filter(({ rule }) => rule === 'scars').map(({ injury }) => injury);
    if (experience + honours.length + scars.length === 0) return unit;
    const copied = (marks: Omit<Injury, 'changes'>[]): Mark[] =>
      marks.map(({ name, text = '' }) => ({ name, text }));
    const veteran = { campaign: nameOf(campaign), experience, rank: rankAt(experience, now) };
    return { ...unit, veteran: { ...veteran, honours: copied(honours), scars: copied(scars) } };
  }

  function field(rules: RuleSet, force: Force, options: JsonObject): Force {
    const units = force.units.map((unit) => decorate(rules, force, unit));
    return fielded(rules, { ...force, units }, standing(partyOf(rules, force).key), options, (unit) =>
      standing(bearerKey(rules, force, unit)),
    );
  }

  return {
    options: now,
    effects,
    effectsOf: ({ id }) => effects.slice(...(spans.get(id) ?? [0, 0])),
    conditionOf: standing,
    field,
    decorate,
    record,
  };
}
