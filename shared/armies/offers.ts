import { withInitials } from '../base/fields';
import type { JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import type { Entry } from '../collection/entry';
import type { Draw } from '../dice/roller';
import { datasheetOf } from '../engine/datasheet';
import type { Unit } from '../engine/setup';
import type { Records } from '../records/records';
import { inventedUnits } from '../rules/inventions';
import type { Figures, RuleSet } from '../rules/rule-set';
import { timesOver, totalOf } from './currencies';
import { profilesOf } from './edits';
import { musterUnit, optionsUnder } from './muster';
import type { ArmyMember, Army, ArmyUnit, Profile } from './records';

/** Figures that can be added to an army, or to one of its units. */
export interface Offer {
  source: 'own' | 'kit' | 'new' | 'army' | 'entry' | 'elsewhere' | 'roster';
  name: string;
  traits?: JsonObject;
  /** A member with a `profileId` shares that profile, and one with a `line` is that line of a roster. Any other gets a new profile. */
  members: (Figures & { profileId?: string; line?: ArmyMember })[];
  /** For a unit of a roster. */
  selection?: Pick<ArmyUnit, 'origin' | 'corrections'>;
  /** The entry that will stand for them. */
  entry?: Entry;
  /** Of a random profile: the stats that the dice leave to the player. */
  free?: string[];
}

function ofOne(source: Offer['source'], profile: Omit<Offer['members'][number], 'count'>): Offer {
  return { source, name: nameOf(profile), members: [{ ...profile, count: 1 }] };
}

function sharing(source: Offer['source'], { id, name, stats, datasheet }: Profile): Offer {
  return ofOne(source, { name, stats, datasheet, profileId: id });
}

/** The first of each that differs in name or stats. */
function distinct(offers: Offer[]): Offer[] {
  const seen = new Set<string>();
  return offers.filter(({ name, members, entry }) => {
    const key = JSON.stringify([name, members.map(({ stats, datasheet }) => [stats, datasheet]), entry?.id]);
    return !seen.has(key) && seen.add(key);
  });
}

export function blankOffer(rules: RuleSet, options: JsonObject): Offer {
  return ofOne('new', {
    name: `New ${rules.nouns.profile[0]}`,
    stats: withInitials(rules.profile.fields(options)),
  });
}

/** The rule set must have `profile.random`. */
export function randomOffer(rules: RuleSet, options: JsonObject, draw: Draw): Offer {
  const { stats, free } = rules.profile.random!(draw, options);
  return { ...ofOne('new', { name: `Random ${rules.nouns.profile[0]}`, stats }), free };
}

/** The ready-made units, after one of each troop type that the user has added to these options. */
export function kitOffers(rules: RuleSet, options: JsonObject = {}): Offer[] {
  const own = inventedUnits(rules.inventables, options);
  return [...own, ...(rules.army.kit ?? [])].map((unit) => ({
    ...unit,
    source: own.includes(unit) ? 'own' : 'kit',
    name: unit.name ?? unit.members[0]?.name ?? '',
  }));
}

/**
 * All the profiles that can be added as a unit, or when `joining` to a unit. The army's own profiles and the collection's are shared.
 * Another army's are copied, so that building one army never changes another.
 */
export function offersFor(army: Army, rules: RuleSet, records: Records, joining: boolean): Offer[] {
  const own = profilesOf(army.units, records).map((profile) => sharing('army', profile));
  const options = optionsUnder(rules, records, army.houseRulesId);
  const kit = kitOffers(rules, options).flatMap((offer) =>
    joining ? offer.members.map((member) => ofOne(offer.source, member)) : offer,
  );
  const entries = records.all('entry').flatMap((entry) => {
    const profile = entry.profiles && records.get('profile', entry.profiles[rules.id] ?? '');
    return profile && !profile.deletedAt
      ? [{ ...sharing('entry', profile), name: nameOf(entry), entry }]
      : [];
  });
  const taken = new Set([...own, ...entries].map(({ members }) => members[0]!.profileId));
  const elsewhere = records
    .all('profile')
    .filter(({ id, ruleSet }) => ruleSet === rules.id && !taken.has(id))
    .map(({ name, stats, notes, datasheet }) => ofOne('elsewhere', { name, stats, notes, datasheet }));
  const blank = blankOffer(rules, options);
  return [blank, ...distinct([...(joining ? [...own, ...kit] : [...kit, ...own]), ...entries, ...elsewhere])];
}

/** The unit that an offer would make by itself, to be priced. */
export function offered({ name, traits = {}, members, selection }: Offer, records: Records): Unit {
  if (selection)
    return musterUnit(
      { id: '', name, traits, members: members.map(({ line }) => line!), ...selection },
      records,
    );
  const costs = totalOf(members.flatMap(({ datasheet, count }) => timesOver(datasheet?.costs ?? [], count)));
  const filled = members.map((member) => ({
    profileId: '',
    ...member,
    datasheet: member.line ? datasheetOf() : member.datasheet,
  }));
  return {
    id: '',
    name,
    traits,
    members: filled,
    ...(costs.length > 0 && { datasheet: datasheetOf({ costs }) }),
  };
}
