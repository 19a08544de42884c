import { fileStem } from '#shared/files/file-name';
import type { Subject } from '#shared/print/subject';
import { download } from '../ui/download';

export async function saveForPhone(subject: Subject): Promise<void> {
  const { armyPage } = await import('#shared/print/phone/army-page');
  download(`${fileStem(subject.title)}.html`, new Blob([await armyPage(subject)], { type: 'text/html' }));
}
