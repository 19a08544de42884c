import { join } from 'node:path';
import { expect, test } from 'vitest';
import { binListing, destroy, discard, recover } from '#shared/armies/bin';
import { inverse } from '../../../src-renderer/library/edit';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { storeIn } from '../support/library';
import { stockLibrary, workbench } from '../support/stocked/library';
import { everythingIn } from '../support/whole-library';

const KINDS = ['paint', 'recipe', 'project', 'session', 'purchase', 'inboxPhoto'];
const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));

async function contentsOf(folder) {
  const store = await storeIn(folder);
  const { records, kept } = await everythingIn(store).finally(store.close);
  return { records: byId(records), kept: kept.sort() };
}

test('the painting desk comes back whole from a library’s file, from the bin and by undo', async () => {
  const [from, to, file] = [folderWith(), folderWith(), join(folderWith(), 'all.sandtable')];
  const stock = await stockLibrary(from);
  const counts = { paints: 3, recipes: 1, projects: 1, sessions: 2 };
  for (const args of [
    ['export', '-o', file, '--library', from],
    ['import', file, '--library', to],
  ])
    expect(JSON.parse((await sandtable(...args, '--json')).out)).toMatchObject(counts);
  const moved = await contentsOf(to);
  expect(Object.values(moved.records).map(({ kind }) => kind)).toEqual(expect.arrayContaining(KINDS));
  expect(moved).toEqual(await contentsOf(from));

  const { library, apply } = workbench(stock.library.list());
  const before = byId(library.list());
  for (const kind of KINDS) {
    const [{ id }] = library.all(kind);
    apply(discard(library.find(id), library));
    expect(binListing(library), kind).toContain(library.find(id));
    const differences = library.apply(destroy(library.find(id), library));
    expect(library.find(id), kind).toBeUndefined();
    apply(inverse('Undo', differences));
    apply(recover(library.find(id), library));
    expect(byId(library.list()), kind).toEqual(before);
  }
});
