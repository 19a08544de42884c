import { Dexie, type EntityTable } from 'dexie';

interface Solved {
  hash: string;
  value: unknown;
  solvedAt: number;
}

export interface OddsCache {
  /** The value kept for these inputs, or else the one that `solve` gives, which is then kept. */
  remembered<Value>(inputs: unknown, solve: () => Value): Promise<Value>;
  /** For work that is kept in stages: the latest value for these inputs, and how to replace it. */
  kept<Value>(inputs: unknown): Promise<Value | undefined>;
  keep(inputs: unknown, value: unknown): Promise<void>;
}

/** Keeps the newest `most` results. It holds nothing that cannot be solved again, so its faults are passed over. */
export function openOddsCache(name = 'sandtable-odds', most = 200): OddsCache {
  const database = new Dexie(name) as Dexie & { solved: EntityTable<Solved, 'hash'> };
  database.version(1).stores({ solved: 'hash, solvedAt' });
  const { solved } = database;

  async function keep(hash: string, value: unknown): Promise<void> {
    await database.transaction('rw', solved, async () => {
      await solved.put({ hash, value, solvedAt: Date.now() });
      await solved.bulkDelete(await solved.orderBy('solvedAt').reverse().offset(most).primaryKeys());
    });
  }

  return {
    async remembered<Value>(inputs: unknown, solve: () => Value): Promise<Value> {
      const hash = await hashOf(inputs);
      const kept = await solved.get(hash).catch(() => undefined);
      if (kept) return kept.value as Value;
      const value = solve();
      keep(hash, value).catch(() => undefined);
      return value;
    },
    async kept<Value>(inputs: unknown): Promise<Value | undefined> {
      return (await solved.get(await hashOf(inputs)).catch(() => undefined))?.value as Value | undefined;
    },
    keep: async (inputs, value) => keep(await hashOf(inputs), value).catch(() => undefined),
  };
}

async function hashOf(inputs: unknown): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(inputs)));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
