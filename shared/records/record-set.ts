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

interface Shelf {
  records: Map<string, LibraryRecord>;
  /** Worked out when first asked for, so that reading twice gives the same arrays. */
  lists?: Record<'all' | 'binned', LibraryRecord[]>;
}

export function isBinned(record: LibraryRecord): boolean {
  return 'deletedAt' in record && record.deletedAt !== undefined;
}

export function recordSetOf(
  composition: Composition,
  records: readonly LibraryRecord[],
  observer?: Observer,
): RecordSet {
  const byId = new Map<string, LibraryRecord>();
  const shelves = new Map<Kind, Shelf>();
  const documents = new Map<string, object | null>();

  function shelfOf(kind: Kind): Shelf {
    if (!shelves.has(kind)) shelves.set(kind, { records: new Map() });
    return shelves.get(kind)!;
  }

  function read(kind: Kind): Shelf {
    observer?.read(kind);
    return shelfOf(kind);
  }

  function listsOf(kind: Kind): NonNullable<Shelf['lists']> {
    const shelf = read(kind);
    if (!shelf.lists) {
      shelf.lists = { all: [], binned: [] };
      for (const record of shelf.records.values())
        shelf.lists[isBinned(record) ? 'binned' : 'all'].push(record);
    }
    return shelf.lists;
  }

  function set(id: string, after: LibraryRecord | undefined): Difference {
    const before = byId.get(id);
    if (before && before.kind !== after?.kind) shelfOf(before.kind).records.delete(id);
    if (after) {
      byId.set(id, after);
      shelfOf(after.kind).records.set(id, after);
    } else byId.delete(id);
    return { id, before, after };
  }

  function announce(differences: Difference[]): Difference[] {
    const written = new Map<Kind, string[]>();
    for (const { id, before, after } of differences) {
      for (const kind of before?.kind === after?.kind ? [after?.kind] : [before?.kind, after?.kind]) {
        if (!kind) continue;
        if (!written.has(kind)) written.set(kind, []);
        written.get(kind)!.push(id);
      }
    }
    for (const [kind, ids] of written) {
      delete shelfOf(kind).lists;
      observer?.wrote(kind, ids);
    }
    return differences;
  }

  function partsOf(gameIds: ReadonlySet<string>, shelf: (kind: Kind) => Shelf): GamePart[] {
    if (gameIds.size === 0) return [];
    const parts = [...shelf('opening').records.values(), ...shelf('step').records.values()];
    return parts.filter(isGamePart).filter((part) => gameIds.has(part.gameId));
  }

  function get(kind: Kind, id: string): LibraryRecord | undefined {
    const record = shelfOf(kind).records.get(id);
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
    find: (id) => byId.get(id),
    list: () => [...byId.values()],
    partsOf: (gameId) => partsOf(new Set([gameId]), read),
    apply({ put, remove }) {
      const going = remove.flatMap((id) => byId.get(id) ?? []).filter((record) => !isGamePart(record));
      const games = new Set(going.filter(({ kind }) => kind === 'game').map(({ id }) => id));
      const removed = [...going, ...partsOf(games, shelfOf)].map(({ id }) => set(id, undefined));
      return announce([...removed, ...put.map((record) => set(record.id, record))]);
    },
    revert(differences) {
      announce(differences.toReversed().map(({ id, before }) => set(id, before)));
    },
  };
}
