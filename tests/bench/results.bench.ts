import { readImport } from '#shared/app/read-import';
import { createRecordSet } from '#shared/app/record-set';
import { playedIn } from '#shared/results/played';
import { importResults } from '#shared/results/sheets/import';
import { readResults } from '#shared/results/sheets/read';
import { standingsIn } from '#shared/results/tallies';
import { time } from './support/measure';

export default async () => {
  const rows = Array.from({ length: 5000 }, (_, at) => {
    const day = new Date(Date.UTC(2015, 0, 1 + 7 * Math.floor(at / 10))).toISOString().slice(0, 10);
    return `${day},Player ${at % 40},${at % 97},Player ${40 + (at % 23)},${at % 89}`;
  });
  const text = ['Date,Player 1,Score 1,Player 2,Score 2', ...rows].join('\n');
  let ids = 0;
  const library = { ...createRecordSet(), newId: () => `id-${++ids}`, now: () => new Date().toISOString() };
  const bring = async () => importResults(readResults(await readImport(text)).games, library);
  library.apply((await bring()).change);
  return [
    {
      work: 'preview a second import of 5,000 results',
      figure: await time(bring),
      unit: 'ms',
      target: { atMost: 1000 },
    },
    {
      work: 'rate 63 players over 5,000 results',
      figure: await time(() => standingsIn(library, playedIn(library))),
      unit: 'ms',
      target: { atMost: 100 },
    },
  ];
};
