import type { Force } from '../../engine/setup';
import type { Records } from '../../records/records';
import type { Photo } from '../entry';

/** Whose photo is wanted. A game renames its units, so there only the profile is known. */
export interface Sitter {
  profileId?: string;
  unitId?: string;
}

/** A side of one unit is pictured by that unit, and a larger one by nobody. */
export function sitterFor({ units }: Force): Sitter {
  const sole = units.length === 1 ? units[0] : undefined;
  return { profileId: sole?.members[0]?.profileId, unitId: sole?.id };
}

export type FindPhoto = (sitter: Sitter) => Photo | undefined;

/**
 * The first photo of an entry that carries the profile; failing that, of one that the unit is linked to, and then
 * of one that any unit of the profile is. The oldest entry wins, and those in the bin don't count. It passes over
 * the library once, so keep it for as long as the entries and armies stay the same.
 */
export function photoFinder(records: Records): FindPhoto {
  /** Ids are unique across kinds, so one map serves units and profiles. */
  const linked = new Map<string, Photo>();
  const carried = new Map<string, Photo>();
  const offer = (map: Map<string, Photo>, id: string, photo: Photo): unknown =>
    map.has(id) || map.set(id, photo);

  for (const { photos, profiles } of records.all('entry')) {
    if (photos?.[0] && profiles) for (const id of Object.values(profiles)) offer(carried, id, photos[0]);
  }
  for (const { id, members, links = [] } of records.all('army').flatMap(({ units }) => units)) {
    const entries = links.map(({ entryId }) => records.get('entry', entryId));
    const photo = entries.find((entry) => entry?.photos?.[0] && !entry.deletedAt)?.photos![0];
    if (!photo) continue;
    offer(linked, id, photo);
    for (const { profileId } of members) offer(linked, profileId, photo);
  }
  return ({ profileId = '', unitId = '' }) =>
    carried.get(profileId) ?? linked.get(unitId) ?? linked.get(profileId);
}
