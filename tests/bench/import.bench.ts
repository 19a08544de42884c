import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withFolder } from './support/browser';
import { type Measurement, medianOf, timeCli } from './support/measure';
import { sheetOf } from './support/sheet';

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    const path = (name: string) => join(folder, name);
    let libraries = 0;
    const afresh = (file: string) =>
      medianOf(3, () => timeCli(['import', path(file), '--library', path(`library-${++libraries}`)], 1));
    const onFirst = (...args: string[]) => timeCli([...args, '--library', path('library-1')], 3);
    writeFileSync(path('large.csv'), sheetOf(50_000));
    writeFileSync(path('small.csv'), sheetOf(5_000));

    const csv = await afresh('large.csv');
    const exported = await onFirst('export', '-o', path('large.xlsx'));
    const row = (work: string, figure: number) => ({ work, figure, unit: 'ms', target: { atMost: 5000 } });
    return [
      row('import 50,000 rows of CSV, whole process', csv),
      row('import 50,000 rows of XLSX, whole process', await afresh('large.xlsx')),
      row('import a later copy of 50,000 rows, whole process', await onFirst('import', path('large.csv'))),
      { work: 'export 50,000 entries as XLSX, whole process', figure: exported, unit: 'ms' },
      {
        work: 'growth in import time from 5,000 to 50,000 rows',
        figure: csv / (await afresh('small.csv')),
        unit: 'times',
        target: { atMost: 12 },
      },
    ];
  });
