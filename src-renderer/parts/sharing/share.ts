import { writeShared, type Shareable } from '#shared/records/sharing';
import { download } from '../../ui/download';

export function saveAsFile(shareable: Shareable, record: { name: string }): void {
  const { name, text } = writeShared(shareable, record);
  download(name, new Blob([text], { type: 'application/octet-stream' }));
}
