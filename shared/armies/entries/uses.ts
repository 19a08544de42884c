import { withInitials } from '../../base/fields';
import { copy } from '../../base/json';
import { nameOf } from '../../base/names';
import type { Entry } from '../../collection/entry';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import type { RuleSet } from '../../rules/rule-set';
import type { Army, ArmyUnit, Profile } from '../records';
import { likeliestFor, ranksFirst } from './enrol';

/** Gives an entry its profile under a rule set, or with null takes it away. The profile itself stays. */
export function linkProfile(entry: Entry, ruleSet: string, profileId: string | null): Change {
  const profiles = { ...entry.profiles, [ruleSet]: profileId ?? '' };
  if (profileId === null) delete profiles[ruleSet];
  const label = profileId ? `Give ${nameOf(entry)} a profile` : `Unlink a profile from ${nameOf(entry)}`;
  return { label, put: [{ ...entry, profiles }], remove: [] };
}

/** It starts from the ready-made unit that the entry's name suggests. */
export function addProfile(entry: Entry, rules: RuleSet, stamps: Stamps): Change {
  const like = likeliestFor(entry, rules);
  const stats = like
    ? copy(ranksFirst(like)[0]!.stats)
    : withInitials(rules.profile.fields(withInitials(rules.options)));
  const profile: Profile = {
    kind: 'profile',
    id: stamps.newId(),
    ruleSet: rules.id,
    name: entry.name,
    stats,
    notes: '',
  };
  const linked = linkProfile(entry, rules.id, profile.id);
  return { ...linked, put: [profile, ...linked.put] };
}

export interface Use {
  army: Army;
  unit: ArmyUnit;
  /** How many figures stand for the unit. It is null where the unit only has an entry's profile. */
  figures: number | null;
}

/** The units that these entries stand for, or that field their profiles. */
export function usesOf(entries: readonly Entry[], records: Records): Use[] {
  const ids = new Set(entries.map(({ id }) => id));
  const profiles = new Set(entries.flatMap((entry) => Object.values(entry.profiles ?? {})));
  return records.all('army').flatMap((army) =>
    army.units.flatMap((unit): Use[] => {
      const links = unit.links?.filter(({ entryId }) => ids.has(entryId)) ?? [];
      if (links.length > 0)
        return [{ army, unit, figures: links.reduce((sum, { count }) => sum + count, 0) }];
      return unit.members.some(({ profileId }) => profiles.has(profileId))
        ? [{ army, unit, figures: null }]
        : [];
    }),
  );
}

/** The profiles that an entry can be linked to, each with its army, since two armies may use the same name. */
export function profileChoices(
  ruleSet: string,
  linkedId: string,
  records: Records,
): { id: string; label: string }[] {
  const homes = new Map<string, string>();
  for (const army of records.all('army'))
    for (const { members } of army.units)
      for (const { profileId } of members) homes.set(profileId, nameOf(army));
  return [...records.all('profile'), ...records.binned('profile').filter(({ id }) => id === linkedId)]
    .filter((profile) => profile.ruleSet === ruleSet)
    .map((profile) => {
      const home = profile.deletedAt ? 'deleted' : homes.get(profile.id);
      return { id: profile.id, label: nameOf(profile) + (home ? ` (${home})` : '') };
    })
    .sort((a, b) => a.label.localeCompare(b.label));
}
