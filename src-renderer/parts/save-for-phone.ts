import { fileStem } from '#shared/files/file-name';
import type { Photo } from '#shared/print/job';
import type { Subject } from '#shared/print/subject';
import { download } from '../ui/download';
import { shrink } from './photos/shrink';

/** In pixels. The file is sent through a chat, so it is kept small. */
const SIDES = { short: 360, long: 720 };

const copyOf = (photo: Photo): Promise<Uint8Array | null> =>
  shrink(photo, SIDES, 'image/jpeg').then(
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
