import { join } from 'node:path';
import { callThrough } from '#shared/app/api/client';
import { startApp } from '../../src-main/server/app';
import { withFolder } from './support/browser';
import { type Measurement, time, timeOnce } from './support/measure';

const SIZE = 50_000;

const entry = (index: number) => ({
  kind: 'entry' as const,
  id: crypto.randomUUID(),
  name: `French line infantry ${index}`,
  ownership: 'owned' as const,
  counts: { primed: 8, painted: 16 },
  maker: 'Perry Miniatures',
  scale: '28mm',
  location: `Box ${index % 200}`,
  tags: ['Napoleonic', 'Waterloo'],
});

/** Main's share of the work: from a request reaching the handler until its answer is parsed. */
async function started(library: string) {
  const host = { kind: 'browser' as const, pdf: () => Promise.reject(new Error('No PDF is asked for.')) };
  const app = await startApp({ library, renderer: library, host });
  const call = callThrough((path, init) => app.handler(new Request(`http://sandtable${path}`, init)));
  let { revision } = await call('library/read', {});
  async function save(put: ReturnType<typeof entry>[]) {
    ({ revision } = await call('library/apply', {
      base: revision,
      change: { label: 'Edit', put, remove: [] },
    }));
  }
  return { save, close: app.close };
}

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    const library = join(folder, 'library');
    const entries = Array.from({ length: SIZE }, (_, index) => entry(index));
    const app = await started(library);
    const bulk = await timeOnce(() => app.save(entries));
    const edit = await time(() => app.save([{ ...entries[0], name: crypto.randomUUID() }]), 21);
    await app.close();
    const open = await time(async () => (await started(library)).close());
    return [
      {
        work: 'store: save 50,000 entries as one change',
        figure: bulk,
        unit: 'ms',
        target: { atMost: 5000 },
      },
      { work: 'store: save an edit among 50,000 entries', figure: edit, unit: 'ms', target: { atMost: 50 } },
      { work: 'store: open and read 50,000 entries', figure: open, unit: 'ms', target: { atMost: 2000 } },
    ];
  });
