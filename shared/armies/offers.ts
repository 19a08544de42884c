import { withInitials } from '../base/fields';
import type { JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import type { Entry } from '../collection/entry';
import type { Draw } from '../dice/roller';
import type { Records } from '../records/records';
import type { RuleSet } from '../rules/rule-set';
import { profilesOf } from './edits';
import { optionsUnder } from './muster';
import type { Army, Profile } from './records';

/** Figures that can be added to an army, or to one of its units. */
export interface Offer {
  source: 'kit' | 'new' | 'army' | 'entry' | 'elsewhere';
  name: string;
  traits?: JsonObject;
  /** A member with a `profileId` shares that profile. Any other gets a new one. */
  members: { name: string; stats: JsonObject; notes?: string; count: number; profileId?: string }[];
  /** The entry that will stand for them. */
  entry?: Entry;
  /** Of a random profile: the stats that the dice leave to the player. */
  free?: string[];
}

function ofOne(source: Offer['source'], profile: Omit<Offer['members'][number], 'count'>): Offer {
  return { source, name: nameOf(profile), members: [{ ...profile, count: 1 }] };
}

function sharing(source: Offer['source'], { id, name, stats }: Profile): Offer {
  return ofOne(source, { name, stats, profileId: id });
}

/** The first of each that differs in name or stats. */
function distinct(offers: Offer[]): Offer[] {
  const seen = new Set<string>();
  return offers.filter(({ name, members, entry }) => {
    const key = JSON.stringify([name, members.map(({ stats }) => stats), entry?.id]);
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

export function kitOffers(rules: RuleSet): Offer[] {
  return (rules.army.kit ?? []).map((unit) => ({
    ...unit,
    source: 'kit',
    name: unit.name ?? unit.members[0]?.name ?? '',
  }));
}

/**
 * All that can be added as a unit, or when `joining` to a unit. The army's own profiles and the collection's are shared.
 * Another army's are copied, so that building one army never changes another.
 */
export function offersFor(army: Army, rules: RuleSet, records: Records, joining: boolean): Offer[] {
  const own = profilesOf(army.units, records).map((profile) => sharing('army', profile));
  const kit = joining
    ? kitOffers(rules).flatMap(({ members }) => members.map((member) => ofOne('kit', member)))
    : kitOffers(rules);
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
    .map(({ name, stats, notes }) => ofOne('elsewhere', { name, stats, notes }));
  const blank = blankOffer(rules, optionsUnder(rules, records, army.houseRulesId));
  return [blank, ...distinct([...(joining ? [...own, ...kit] : [...kit, ...own]), ...entries, ...elsewhere])];
}
