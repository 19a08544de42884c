import { fileStem } from '#shared/files/file-name';
import { figureBlock } from '#shared/print/printables/battle-report';
import type { Figure, Pictures } from '#shared/reports/exports/blocks';
import { saveAs, type Form } from '#shared/reports/exports/forms';
import type { Report } from '#shared/reports/model';
import { develop } from '../../../parts/photos/develop';
import { download } from '../../../ui/download';

async function developAll(figures: Figure[]): Promise<Pictures> {
  const pictures = new Map<string, Uint8Array>();
  for (const figure of figures) {
    const bytes = await develop(figureBlock(figure));
    if (bytes) pictures.set(figure.file, new Uint8Array(bytes));
  }
  return pictures;
}

/** Saves one file, which is a zip if pictures go beside the text. Gives the warnings. */
export async function saveReport(form: Form, report: Report): Promise<string[]> {
  const { text, pictures, warnings } = await saveAs(form, report, 'pictures', developAll);
  const stem = fileStem(`Battle report, ${report.title}`);
  // No system has a program for files that end in .bbcode.
  const ending = form === 'bbcode' ? 'bbcode.txt' : form;
  if (pictures.size === 0) {
    download(`${stem}.${ending}`, new Blob([text], { type: form === 'html' ? 'text/html' : 'text/plain' }));
    return warnings;
  }
  const { BlobWriter, TextReader, Uint8ArrayReader, ZipWriter } = await import('@zip.js/zip.js');
  const zip = new ZipWriter(new BlobWriter('application/zip'), { level: 0, useWebWorkers: false });
  await zip.add(`report.${ending}`, new TextReader(text));
  for (const [path, bytes] of pictures) await zip.add(path, new Uint8ArrayReader(bytes));
  download(`${stem}.zip`, await zip.close());
  return warnings;
}
