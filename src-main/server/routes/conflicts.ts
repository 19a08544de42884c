import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { changeSchema } from '#shared/app/kinds';
import { FORMAT_VERSION } from '#shared/app/migrations';
import { createRecordSet } from '#shared/app/record-set';
import type { conflictsApi } from '#shared/backups/api';
import { merge, type Merge } from '#shared/backups/merge';
import type { Routes } from '#shared/base/endpoint';
import { InputError } from '#shared/base/input-error';
import { same } from '#shared/base/json';
import { validate } from '#shared/base/validate';
import type { GamePart, LibraryRecord } from '#shared/records/records';
import { conflictedCopies, readFork, setAsideCopy, type Fork } from '../../store/conflicted';
import { explainDiskError } from '../../store/disk';
import { readGame } from '../../store/games';
import { migrate } from '../../store/migrate';
import { createTurns } from '../../system/turns';
import type { Services } from './route';

const MOST_LISTED = 200;

function noneIfDamaged(error: unknown): GamePart[] {
  if (error instanceof InputError) return [];
  throw error;
}

/** What a copy changed, in the present format. An army can only be migrated beside its profiles and its roster. */
async function recordsOf({ theirs, unmigrated }: Fork): Promise<LibraryRecord[]> {
  const before = await migrate(unmigrated, { format: theirs.format, made: new Map() });
  const untouched = unmigrated.filter(({ id }) => !theirs.records.find(id));
  const after = await migrate([...untouched, ...theirs.records.list()], theirs);
  const was = new Map(before.map((record) => [record.id, record]));
  return after.filter((record) => !same(record, was.get(record.id)));
}

export function conflictRoutes({ store, backups }: Services): Routes<typeof conflictsApi> {
  const place = backups.library;
  const turns = createTurns();
  const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> =>
    turns(work).catch((error: unknown) => Promise.reject(explainDiskError(error, place.folder)));

  async function plan(name: string): Promise<{ fork: Fork; merged: Merge; base: number }> {
    const { revision, records: held } = await store.read();
    const fork = await readFork(place, name);
    const { theirs, ours, changes } = fork;
    if (theirs.format > FORMAT_VERSION)
      throw new InputError('It is from a newer Sandtable. Update Sandtable to bring it in.');
    const records = await recordsOf(fork);
    // A migration folds other records into an army, so this side may have changed one without writing it.
    const folded = theirs.format < FORMAT_VERSION ? records.filter(({ kind }) => kind === 'army') : [];
    const parts = new Map<string, GamePart[]>();
    for (const { id } of records.filter(({ kind }) => kind === 'game')) {
      const sides = [store.readGame(id), readGame(place, theirs, id)];
      const both = (await Promise.all(sides.map((side) => side.catch(noneIfDamaged)))).flat();
      parts.set(id, [...new Map(both.map((part) => [part.id, part])).values()]);
    }
    // A crash before the copy is set aside must not lead to a third version of anything.
    const hash = (id: string): string =>
      createHash('sha256')
        .update(`${id} ${theirs.revision} ${changes.at(-1)?.at}`)
        .digest('hex');
    const merged = merge(createRecordSet(held), {
      records,
      parts,
      contested: (id) => !ours || ours.has(id) || folded.some((army) => army.id === id),
      twinId: (id) => `${id.slice(0, 24)}-${hash(id).slice(0, 12)}`,
    });
    return { fork, merged, base: revision };
  }

  return {
    'conflicts/list': () => inTurn(() => conflictedCopies(place)),
    'conflicts/preview': ({ name }) =>
      inTurn(async () => {
        const { fork, merged } = await plan(name);
        return {
          changes: fork.changes.slice(-MOST_LISTED).map(({ at, label }) => ({ at, label })),
          count: fork.changes.length,
          fates: merged.fates,
          bringsAnything: merged.put.length > 0,
          warnings: [...fork.warnings, ...merged.warnings],
        };
      }),
    'conflicts/settle': ({ name, bringIn }) =>
      inTurn(async () => {
        if (!(await conflictedCopies(place)).includes(name)) return;
        if (bringIn) {
          const { fork, merged, base } = await plan(name);
          for (const [file, bytes] of fork.theirs.made) await store.keep(bytes, extname(file).slice(1));
          const change = { label: `Bring in ${name}`, put: merged.put, remove: [] };
          if (change.put.length > 0) await store.apply(validate(changeSchema, change, name), base);
        }
        await setAsideCopy(place, name);
      }),
  };
}
