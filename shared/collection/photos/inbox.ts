import { counted } from '../../base/counted';
import { nameOf } from '../../base/names';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import type { Entry } from '../entry';
import { byTaken } from './dates';
import { identityOf, PHOTOS, withPhotos } from './files';
import type { InboxPhoto } from './inbox-photo';

export type Arrival = Pick<InboxPhoto, 'name' | 'folders' | 'photo'>;

/** In the order in which they were taken, so that the photos of one sitting lie together. */
export function inboxOf(records: Records): InboxPhoto[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return records.all('inboxPhoto').toSorted((a, b) => byTaken(a.photo, b.photo) || compare(a.name, b.name));
}

/** Puts in the inbox those that neither it nor an entry has. One that is in the bin comes back, with its caption. */
export function receive(
  arrivals: readonly Arrival[],
  library: Records & Stamps,
): { change: Change; message: string } {
  const held = [
    ...library.all('inboxPhoto').map(({ photo }) => photo),
    ...library.all('entry').flatMap(({ photos = [] }) => photos),
  ];
  const known = new Set(held.map(identityOf));
  const binned = new Map(library.binned('inboxPhoto').map((record) => [identityOf(record.photo), record]));
  const put: InboxPhoto[] = [];
  for (const arrival of arrivals) {
    const identity = identityOf(arrival.photo);
    if (known.has(identity)) continue;
    known.add(identity);
    const old = binned.get(identity);
    put.push(
      old ? { ...old, deletedAt: undefined } : { kind: 'inboxPhoto', id: library.newId(), ...arrival },
    );
  }
  const [what, repeats] = [`${counted(put.length, PHOTOS)} to the inbox`, arrivals.length - put.length];
  const message = [
    put.length > 0 && `Added ${what}.`,
    repeats > 0 && `${counted(repeats, ['photo was', 'photos were'])} in the inbox or on an entry already.`,
  ];
  return { change: { label: `Add ${what}`, put, remove: [] }, message: message.filter(Boolean).join(' ') };
}

/**
 * Gives photos to entries, after those that they have, so that no card changes its picture. With `keep`, they also
 * stay in the inbox, as one of several units should.
 */
export function assign(pairs: readonly [InboxPhoto, Entry][], { keep = false } = {}): Change {
  const entries = new Map<string, Entry>();
  for (const [{ photo }, entry] of pairs.toSorted(([a], [b]) => byTaken(a.photo, b.photo))) {
    const { photos = [] } = entries.get(entry.id) ?? entry;
    entries.set(entry.id, { ...entry, photos: withPhotos(photos, [photo]) });
  }
  const put = [...entries.values()];
  const whom = put.length === 1 ? nameOf(put[0]!) : `${put.length} entries`;
  return {
    label: `Add ${counted(pairs.length, PHOTOS)} to ${whom}`,
    put,
    remove: keep ? [] : pairs.map(([{ id }]) => id),
  };
}
