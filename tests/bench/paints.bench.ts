import { loadPaintList } from '#shared/paints/list';
import { nearestPaints } from '#shared/paints/match';
import { shelvesOf } from '#shared/paints/shelves';
import { type Measurement, time } from './support/measure';

async function once(work: string, run: () => unknown): Promise<Measurement> {
  const start = performance.now();
  await run();
  return { work, figure: performance.now() - start, unit: 'ms' };
}

export default async (): Promise<Measurement[]> => {
  const loading = await once('load the list of paints', loadPaintList);
  const { paints, search } = await loadPaintList();
  const match = () => nearestPaints('#9c2f24', paints, { most: 10 });
  const rows = [
    loading,
    await once('the first search of all paints, which indexes them', () => search('red')),
    { ...(await once('the first match over all paints', match)), target: { atMost: 30 } },
  ];
  const works = {
    'search all paints for one letter': () => search('e'),
    'search all paints, with a slip of spelling': () => search('gw agrax eartshade'),
    'match a colour over all paints': match,
    'arrange all paints by hue': () => shelvesOf(paints, 'hue'),
  };
  for (const [work, run] of Object.entries(works))
    rows.push({ work, figure: await time(run), unit: 'ms', target: { atMost: 30 } });
  return rows;
};
