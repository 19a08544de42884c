import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { openLibrary } from '../../../src-main/backups/open-library';
import { startApp } from '../../../src-main/server/app';

/** Every file under a folder, by its relative path. */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'latin1')]));
}

/** A store that is closed when the test ends. `save` applies a change on the latest revision. */
export async function storeIn(folder, options = {}) {
  const store = await openLibrary(folder, options);
  onTestFinished(store.close);
  return {
    ...store,
    save: async (made) => store.apply(made, (await store.read()).revision),
    names: async () => (await store.read()).records.map(({ name }) => name),
  };
}

export async function appIn(library, options = {}) {
  const host = { kind: 'browser', pdf: () => Promise.reject(new Error('This host makes no PDFs.')) };
  const app = await startApp({ library, renderer: join(library, 'no-renderer'), host, ...options });
  onTestFinished(app.close);
  return app;
}

export const sendTo = (app) => (path, init) => app.handler(new Request(`http://sandtable${path}`, init));

export const put = (...records) => ({ label: `Edit ${records[0].name}`, put: records, remove: [] });
export const remove = (...ids) => ({ label: 'Remove', put: [], remove: ids });

export const profile = (id, name = id) => ({
  kind: 'profile',
  id,
  ruleSet: 'duel',
  name,
  stats: {},
  notes: '',
});
export const houseRules = (id) => ({ kind: 'houseRules', id, ruleSet: 'duel', name: id, values: {} });
export const entry = (id, more = {}) => ({
  kind: 'entry',
  id,
  name: id,
  ownership: 'owned',
  counts: { painted: 3 },
  ...more,
});

export const army = (id, profileIds, more = {}) => ({
  kind: 'army',
  id,
  ruleSet: 'duel',
  name: id,
  colour: '#aa0000',
  houseRulesId: null,
  traits: {},
  units: profileIds.map((profileId) => ({
    id: `unit-${profileId}`,
    name: '',
    traits: {},
    members: [{ profileId, count: 1 }],
  })),
  notes: '',
  ...more,
});

export const game = (id, steps = 0) => ({
  kind: 'game',
  id,
  ruleSet: 'duel',
  name: id,
  sides: [],
  seed: 1,
  startedAt: '2030-01-01T00:00:00.000Z',
  playedAt: '2030-01-01T00:00:00.000Z',
  at: { after: null, inputs: [] },
  steps,
  tip: null,
  abandoned: [],
  result: null,
});

export const step = (gameId, number) => ({
  kind: 'step',
  id: `${gameId}-${number}`,
  gameId,
  parent: null,
  number,
  log: [],
  state: { number },
  result: null,
});
