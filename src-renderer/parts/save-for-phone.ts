import { fileStem } from '#shared/files/file-name';
import type { Photo } from '#shared/print/job';
import type { Subject } from '#shared/print/subject';
import { download } from '../ui/download';
import { FOR_PHONE, shrink } from './photos/shrink';

const copyOf = (photo: Photo): Promise<Uint8Array | null> =>
  shrink(photo, FOR_PHONE, 'image/jpeg').then(
    async (blob) => new Uint8Array(await blob.arrayBuffer()),
    () => null,
  );

export async function saveForPhone(subject: Subject): Promise<void> {
  const { armyPage } = await import('#shared/print/phone/army-page');
  download(
    `${fileStem(subject.title)}.html`,
    new Blob([await armyPage(subject, copyOf)], { type: 'text/html' }),
  );
}
