import { expose, proxy } from 'comlink';
import { createRecordSet } from '#shared/app/record-set';
import { showFor, usersLocale } from '#shared/base/locale';
import type { OnProgress } from '#shared/files/sheets/sheet';
import type { Change } from '#shared/records/changes';
import type { LibraryRecord, Records, Stamps } from '#shared/records/records';
import { pack, unpack, type Packed } from '../../library/pieces';
import { STAMPS } from '../../library/stamps';

interface Previewer<Wishes, Preview> {
  preview(wishes: Wishes, onProgress?: OnProgress): Preview;
  change(wishes: Wishes): Change;
}

/** A previewer as the window sees it. */
export interface Served<Wishes, Preview> {
  preview(wishes: Wishes, onProgress?: OnProgress): Promise<Preview>;
  change(wishes: Wishes): Promise<Omit<Change, 'put'> & { put: Packed<LibraryRecord> }>;
}

/** All that the worker of a `livePreview` has to do. */
export function servePreviewer<Source, Wishes, Preview>(
  create: (source: Source, library: Records & Stamps) => Previewer<Wishes, Preview>,
): void {
  showFor(usersLocale());
  expose(async (source: Source, records: Packed<LibraryRecord>) => {
    const previewer = create(source, { ...createRecordSet(await unpack(records)), ...STAMPS });
    return proxy<Served<Wishes, Preview>>({
      preview: async (wishes, onProgress) => previewer.preview(wishes, onProgress),
      async change(wishes) {
        const change = previewer.change(wishes);
        return { ...change, put: await pack(change.put) };
      },
    });
  });
}
