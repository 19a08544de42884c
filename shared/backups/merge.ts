import { same } from '../base/json';
import { recordSetOf, type RecordSet } from '../records/record-set';
import type { GamePart, LibraryRecord } from '../records/records';
import { describeRecord, usersOf, withoutReferences } from '../records/references';
import { some, type Some } from './differences';

/** What another computer made of the library while this one went its own way. */
export interface OtherSide {
  /** The records that it wrote, without the games' parts. */
  records: LibraryRecord[];
  /** Every part that either side has of the games among those. */
  parts: ReadonlyMap<string, GamePart[]>;
  /** Whether this side may have written the record too. */
  contested(id: string): boolean;
  /** The id for its version of a record that is kept twice. It must be the same each time. */
  twinId(id: string): string;
}

export interface Merge {
  put: LibraryRecord[];
  fates: Record<'added' | 'changed' | 'doubled', Some>;
  warnings: string[];
}

export const TWIN_MARK = '(other copy)';

/** Nothing that either side wrote is overwritten or deleted: what both changed is kept twice. */
export function merge(ours: RecordSet, other: OtherSide): Merge {
  const warnings: string[] = [];
  const view = recordSetOf(ours, [...ours.list(), ...other.records]);
  const differing = other.records.filter((record) => {
    if (same(ours.find(record.id), record)) return false;
    if (record.kind === 'boutSheet') return !!view.find(record.eventId);
    if (record.kind !== 'game' || ours.find(record.id)) return true;
    if (other.parts.get(record.id)?.some(({ kind }) => kind === 'opening')) return true;
    warnings.push(
      `${describeRecord(record, ours)} is left out, since its start is no longer in this library.`,
    );
    return false;
  });
  const clashing = differing.filter(({ id }) => ours.find(id) && other.contested(id));
  if (clashing.some(({ kind }) => kind === 'setting'))
    warnings.push('Where both changed a setting, it stays as it is here.');

  const doubled = withOwners(clashing, view).filter((record) => 'name' in record);
  const settled = new Set([...clashing, ...doubled].map(({ id }) => id));
  const taken = differing.filter(
    (record) => !settled.has(record.id) && !(record.kind === 'boutSheet' && settled.has(record.eventId)),
  );
  const partsOf = (record: LibraryRecord): LibraryRecord[] =>
    record.kind === 'event'
      ? view.all('boutSheet').filter(({ eventId }) => eventId === record.id)
      : (other.parts.get(record.id) ?? []);
  const twinIds = new Map(doubled.map(({ id }) => [id, other.twinId(id)]));
  const fresh = doubled.filter(({ id }) => !ours.find(other.twinId(id)));
  const put = [
    ...taken.flatMap((record) => [record, ...(other.parts.get(record.id) ?? [])]),
    ...fresh.flatMap((record) => twinOf(record, partsOf(record), twinIds, other.twinId)),
  ];
  return {
    put: withoutDeleted(put, ours),
    fates: {
      added: some(taken.filter(({ id }) => !ours.find(id))),
      changed: some(taken.filter(({ id }) => ours.find(id))),
      doubled: some(fresh),
    },
    warnings,
  };
}

/** A profile is seen only in an army, and a sheet of results only in its event, so those are doubled with them. */
function withOwners(records: LibraryRecord[], view: RecordSet): LibraryRecord[] {
  const profiles = records.filter(({ kind }) => kind === 'profile').map(({ id }) => id);
  const armies = usersOf(view, profiles).filter(({ kind }) => kind === 'army');
  const events = records.flatMap(
    (record) => (record.kind === 'boutSheet' && view.find(record.eventId)) || [],
  );
  return [...new Set([...records, ...armies, ...events])];
}

function twinOf(
  record: LibraryRecord & { name: string },
  parts: LibraryRecord[],
  twinIds: ReadonlyMap<string, string>,
  twinId: OtherSide['twinId'],
): LibraryRecord[] {
  const id = twinId(record.id);
  // What a game or an event holds is frozen, so only its own ids change. Some of those are made from its id.
  const frozen = record.kind === 'game' || record.kind === 'event';
  const ownIds = [record, ...parts].map(({ id: old }): [string, string] => [
    old,
    old.includes(record.id) ? old.replace(record.id, id) : twinId(old),
  ]);
  const ids = frozen ? new Map(ownIds) : twinIds;
  const [twin, ...twinParts] = JSON.parse(JSON.stringify([record, ...parts]), (_, value: unknown) =>
    typeof value === 'string' ? (ids.get(value) ?? value) : value,
  );
  // A campaign must not count one game twice.
  if (frozen) delete twin.campaignId;
  return [{ ...twin, name: `${record.name} ${TWIN_MARK}` }, ...twinParts];
}

/** The other side may use what was deleted for good here. */
function withoutDeleted(put: LibraryRecord[], ours: RecordSet): LibraryRecord[] {
  const coming = new Set(put.map(({ id }) => id));
  return put.map((record) => {
    const unknown = new Set<string>();
    JSON.stringify(record, (_, value: unknown) => {
      if (typeof value === 'string' && !coming.has(value) && !ours.find(value)) unknown.add(value);
      return value;
    });
    return withoutReferences(record, unknown, ours);
  });
}
