import { readImport } from '#shared/app/read-import';
import { createRecordSet } from '#shared/app/record-set';
import { playedIn } from '#shared/results/played';
import { importResults } from '#shared/results/sheets/import';
import { readResults } from '#shared/results/sheets/read';
import { standingsIn } from '#shared/results/tallies';
import { time } from './support/measure';
import { resultSheetOf } from './support/sheet';

export default async () => {
  const text = resultSheetOf(5000);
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
