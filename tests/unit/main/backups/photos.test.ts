import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callThrough } from '#shared/app/api/client';
import { addToReport, recordOf } from '#shared/reports/edits';
import { logResult } from '#shared/results/log';
import { SHIPPED_MISSIONS } from '#shared/tracker/missions/shipped';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { appIn, filesIn, sendTo, storeIn } from '../../support/library';
import { backupIn } from '../../support/library-files';
import { jpeg, photoOf } from '../../support/photos';
import { together, workbench } from '../../support/stocked/library';
import { beginScored } from '../../support/stocked/scored';

test('the photos of a result and of a report come back from an export and from a backup', async () => {
  const [bench, from] = [workbench(), folderWith()];
  const pictures = [jpeg('Of a result'), jpeg('Of a report')];
  const [logged, reported] = pictures.map(photoOf);
  bench.apply(logResult({ sides: [{ name: 'Ann' }, { name: 'Bo' }], photos: [logged] }, bench.library));
  const game = beginScored(bench, ['Ann', 'Bo'], SHIPPED_MISSIONS[0]).game();
  bench.apply(addToReport(recordOf(game, bench.library), [{ photo: reported, part: '1' }]));

  const app = await appIn(from);
  const call = callThrough(sendTo(app));
  for (const bytes of pictures) await call('photos/add', {}, { file: new Uint8Array(bytes).buffer });
  const base = (await call('library/read', {})).revision;
  await call('library/apply', { change: together(bench.changes), base });
  await app.close();
  const exported = join(folderWith(), 'all.sandtable');
  await sandtable('export', '-o', exported, '--library', from);

  for (const file of [exported, backupIn(from)]) {
    const to = folderWith();
    expect(await sandtable('import', file, '--library', to)).toMatchObject({ code: 0, err: '' });
    expect(Object.values(filesIn(join(to, 'photos'))).sort()).toEqual(
      pictures.map((bytes) => bytes.toString('latin1')).sort(),
    );
    const { records } = await (await storeIn(to)).read();
    expect(records.flatMap(({ photos = [] }) => photos.map(({ hash }) => hash)).sort()).toEqual(
      [logged.hash, reported.hash].sort(),
    );
  }
});
