import type { Change } from './changes';
import {
  isGamePart,
  type Composition,
  type GamePart,
  type Kind,
  type LibraryRecord,
  type Records,
} from './records';

/** What a change did to one record. `undefined` is no record. */
export interface Difference {
  id: string;
  before: LibraryRecord | undefined;
  after: LibraryRecord | undefined;
}

/** Records in memory. Main and every window each hold one, and keep them equal by applying the same changes. */
export interface RecordSet extends Records {
  find(id: string): LibraryRecord | undefined;
  /** Every record, oldest first. */
  list(): LibraryRecord[];
  partsOf(gameId: string): GamePart[];
  /** Takes what a kept file was found to hold, for `document` to give. */
  hold(name: string, document: object | null): void;
  apply(change: Pick<Change, 'put' | 'remove'>): Difference[];
  /** Takes back the last `apply`. */
  revert(differences: readonly Difference[]): void;
}

/** Told of each use of the records, which is all that a window needs to make the set reactive. */
export interface Observer {
  /** With an `id`, only that record was read, and it is there. */
  read(kind: Kind, id?: string): void;
  wrote(kind: Kind, ids: string[]): void;
}

/** A record's place, by its id and on its shelf alike, so that each of 50,000 goes into only one map. */
interface Slot {
  record: LibraryRecord | undefined;
}

interface Shelf {
  /** Oldest first. Those of removed records are empty, until the shelf is next read. */
  slots: Slot[];
  /** Worked out when first asked for, so that reading twice gives the same arrays. */
  lists?: Record<'all' | 'binned', LibraryRecord[]>;
}

export function isBinned(record: LibraryRecord): boolean {
  return 'deletedAt' in record && record.deletedAt !== undefined;
}

function recordsOn(shelf: Shelf): LibraryRecord[] {
  if (shelf.slots.some(({ record }) => !record)) shelf.slots = shelf.slots.filter(({ record }) => record);
  return shelf.slots.map(({ record }) => record!);
}

export function recordSetOf(
  composition: Composition,
  records: readonly LibraryRecord[],
  observer?: Observer,
): RecordSet {
  const byId = new Map<string, Slot>();
  const shelves = new Map<Kind, Shelf>();
  const documents = new Map<string, object | null>();

  const find = (id: string): LibraryRecord | undefined => byId.get(id)?.record;

  function shelfOf(kind: Kind): Shelf {
    return shelves.get(kind) ?? shelves.set(kind, { slots: [] }).get(kind)!;
  }

  function read(kind: Kind): Shelf {
    observer?.read(kind);
    return shelfOf(kind);
  }

  function listsOf(kind: Kind): NonNullable<Shelf['lists']> {
    const shelf = read(kind);
    if (!shelf.lists) {
      shelf.lists = { all: [], binned: [] };
      for (const record of recordsOn(shelf))
        (isBinned(record) ? shelf.lists.binned : shelf.lists.all).push(record);
    }
    return shelf.lists;
  }

  function set(id: string, after: LibraryRecord | undefined): Difference {
    const slot = byId.get(id);
    const before = slot?.record;
    const stays = before?.kind === after?.kind;
    if (slot) slot.record = stays ? after : undefined;
    if (!after) byId.delete(id);
    else if (!stays) {
      const fresh = { record: after };
      byId.set(id, fresh);
      shelfOf(after.kind).slots.push(fresh);
    }
    return { id, before, after };
  }

  function announce(differences: Difference[]): Difference[] {
    const written = new Map<Kind, string[]>();
    const note = (kind: Kind, id: string): unknown => written.get(kind)?.push(id) ?? written.set(kind, [id]);
    for (const { id, before, after } of differences) {
      if (before) note(before.kind, id);
      if (after && after.kind !== before?.kind) note(after.kind, id);
    }
    for (const [kind, ids] of written) {
      delete shelfOf(kind).lists;
      observer?.wrote(kind, ids);
    }
    return differences;
  }

  function partsOf(gameIds: ReadonlySet<string>, shelf: (kind: Kind) => Shelf): GamePart[] {
    if (gameIds.size === 0) return [];
    const parts = [...recordsOn(shelf('opening')), ...recordsOn(shelf('step'))];
    return parts.filter(isGamePart).filter((part) => gameIds.has(part.gameId));
  }

  function get(kind: Kind, id: string): LibraryRecord | undefined {
    const found = find(id);
    const record = found?.kind === kind ? found : undefined;
    observer?.read(kind, record?.id);
    return record;
  }

  for (const record of records) set(record.id, record);

  return {
    ...composition,
    get: get as Records['get'],
    all: ((kind: Kind): readonly LibraryRecord[] => listsOf(kind).all) as Records['all'],
    binned: ((kind: Kind): readonly LibraryRecord[] => listsOf(kind).binned) as Records['binned'],
    document: (name) => documents.get(name),
    hold: (name, document) => void documents.set(name, document),
    find,
    list: () => [...byId.values()].map(({ record }) => record!),
    partsOf: (gameId) => partsOf(new Set([gameId]), read),
    apply({ put, remove }) {
      const going = remove.flatMap((id) => find(id) ?? []).filter((record) => !isGamePart(record));
      const games = new Set(going.filter(({ kind }) => kind === 'game').map(({ id }) => id));
      const removed = [...going, ...partsOf(games, shelfOf)].map(({ id }) => set(id, undefined));
      return announce([...removed, ...put.map((record) => set(record.id, record))]);
    },
    revert(differences) {
      announce(differences.toReversed().map(({ id, before }) => set(id, before)));
    },
  };
}
