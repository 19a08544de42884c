import { InputError } from '../base/input-error';
import type { Change } from './changes';
import { idSchema } from './ids';
import type { Link } from './kinds';
import type { RecordSet } from './record-set';
import { isGamePart, type Composition, type Kind, type LibraryRecord, type Records } from './records';

export function kindsIn({ kinds }: Composition): Kind[] {
  return Object.keys(kinds) as Kind[];
}

function linksOf(kind: Kind, { kinds }: Composition): Link<LibraryRecord>[] {
  return kinds[kind].links;
}

function pointsAt(link: Link<LibraryRecord>, record: LibraryRecord, ids: ReadonlySet<string>): boolean {
  return link.ids(record).some((id) => id !== null && ids.has(id));
}

/** A record as the subject of a sentence: `The army "Red Lancers"`. */
export function describeRecord(record: LibraryRecord, { kinds }: Pick<Composition, 'kinds'>): string {
  return `The ${kinds[record.kind]?.noun ?? 'record'} "${'name' in record ? record.name : record.id}"`;
}

/** The records that refer to any of these ids, those in the bin included. A game's own parts don't count. */
export function usersOf(records: Records, ids: readonly string[]): LibraryRecord[] {
  if (ids.length === 0) return [];
  const targets = new Set(ids);
  return kindsIn(records)
    .filter((kind) => linksOf(kind, records).some((link) => link.without))
    .flatMap((kind) => [...records.all(kind), ...records.binned(kind)])
    .filter((record) => linksOf(record.kind, records).some((link) => pointsAt(link, record, targets)));
}

/** The records that go when any of these ids does, as an event's results do. A game's own parts don't count. */
export function dependantsOf(records: Records, ids: ReadonlySet<string>): LibraryRecord[] {
  return kindsIn(records)
    .flatMap((kind) =>
      linksOf(kind, records)
        .filter((link) => !link.without)
        .flatMap((link) =>
          [...records.all(kind), ...records.binned(kind)].filter((record) => pointsAt(link, record, ids)),
        ),
    )
    .filter((record) => !isGamePart(record));
}

export function withoutReferences(
  record: LibraryRecord,
  gone: ReadonlySet<string>,
  records: Composition,
): LibraryRecord {
  return linksOf(record.kind, records).reduce(
    (left, link) => (link.without && pointsAt(link, left, gone) ? link.without(left, gone) : left),
    record,
  );
}

function dangling(record: LibraryRecord, records: RecordSet, find = records.find): string[] {
  return linksOf(record.kind, records)
    .filter((link) => link.ids(record).some((id) => id !== null && find(id)?.kind !== link.to))
    .map(
      (link) =>
        `${describeRecord(record, records)} needs a record (${records.kinds[link.to].noun}) that is not in the library.`,
    );
}

/** A sentence for each reference to a record that is not there. */
export function findDangling(records: RecordSet): string[] {
  return records.list().flatMap((record) => dangling(record, records));
}

/** Throws if the change would leave an id dangling, or gives one id to two things. */
export function checkChange(records: RecordSet, { put, remove }: Change): void {
  const putting = new Map(put.map((record) => [record.id, record]));
  const removing = new Set(remove);
  const findAfter: RecordSet['find'] = (id) =>
    putting.get(id) ?? (removing.has(id) ? undefined : records.find(id));
  for (const record of put) {
    const { id, kind } = record;
    if (removing.has(id) || putting.get(id)!.kind !== kind || (records.find(id)?.kind ?? kind) !== kind) {
      throw new InputError(`${describeRecord(record, records)} has the id of something else.`);
    }
    if (kind === 'game' && !idSchema.safeParse(id).success) {
      throw new InputError(`${describeRecord(record, records)} has an id that cannot name a file.`);
    }
    const [fault] = dangling(record, records, findAfter);
    if (fault) throw new InputError(fault);
  }
  const user = usersOf(records, remove).find(({ id }) => !putting.has(id) && !removing.has(id));
  if (user) throw new InputError(`${describeRecord(user, records)} still uses what would be deleted.`);
}
