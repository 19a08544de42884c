import { dirname } from 'node:path';
import { fileStem } from '#shared/files/file-name';
import { explainDiskError, realDisk, replaceFile } from '../store/disk';
import type { Host } from '../system/host';
import type { Held, Picture } from './press';

export interface PrintedFile {
  name: string;
  bytes: Uint8Array;
}

export async function zipPictures(pictures: Picture[]): Promise<Uint8Array> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } = await import('@zip.js/zip.js');
  const zip = new ZipWriter(new Uint8ArrayWriter(), { level: 0, useWebWorkers: false });
  for (const [index, { name, bytes }] of pictures.entries()) {
    // The number keeps them in order, and keeps twins apart.
    const number = String(index + 1).padStart(String(pictures.length).length, '0');
    await zip.add(`${number} ${fileStem(name)}.png`, new Uint8ArrayReader(bytes));
  }
  return zip.close();
}

/** A held job as a PDF, a PNG, or a zip of several PNGs. */
export async function makeFile(held: Held, render: Host['pdf']): Promise<PrintedFile> {
  const { job, output, page, pictures, stop } = held;
  // For PNG the page sends its pictures before it says that it is ready, and the PDF of it is blank.
  const pdf = await render(page, stop.signal);
  if (output !== 'png') return { name: `${fileStem(job.title)}.pdf`, bytes: pdf };
  if (pictures.length === 1) return { name: `${fileStem(pictures[0]!.name)}.png`, bytes: pictures[0]!.bytes };
  return { name: `${fileStem(job.title)}.zip`, bytes: await zipPictures(pictures) };
}

/** Writes the file whole, or leaves what was there. */
export async function saveFile(path: string, bytes: Uint8Array): Promise<void> {
  await replaceFile(realDisk, path, bytes).catch((error: unknown) => {
    throw explainDiskError(error, dirname(path));
  });
}
