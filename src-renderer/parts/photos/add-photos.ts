import { wrap } from 'comlink';
import { imageDimensionsFromData } from 'image-dimensions';
import { messageOf } from '#shared/base/failure';
import { InputError } from '#shared/base/input-error';
import type { Photo } from '#shared/collection/entry';
import { takenByName } from '#shared/collection/photos/dates';
import type { PhotoFile } from '#shared/collection/photos/files';
import { checkPhotoPixels, checkPhotoSize, recognisePhoto } from '#shared/collection/photos/recognise';
import { call } from '../../library/call';
import { dayOf, wallTimeOf } from '../../ui/calendar';
import type { ToJpeg } from './heic.worker';
import { timeTaken } from './time-taken';

export interface Added {
  /** These are safe on disk, for an entry to name. */
  photos: { file: File; photo: Photo }[];
  /** A sentence for each file that was left out. */
  problems: string[];
}

function refuseDamaged(): never {
  throw new InputError('It is damaged or cut short, and cannot be shown. Copy it again.');
}

function refuseUnreadable(): never {
  throw new InputError('It cannot be read. If it is a folder, choose the photos inside it.');
}

/** A worker for each file, since libheif never gives its memory back. */
function heicToJpeg(file: Blob, signal?: AbortSignal): Promise<Blob | null> {
  const worker = new Worker(new URL('./heic.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Blob | null>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => resolve(null));
    wrap<ToJpeg>(worker)(file).then(resolve, reject);
  }).finally(() => worker.terminate());
}

/** The size the right way up. An `img` gives it from the heading, so that too large a picture is never decoded. */
async function measure(file: Blob): Promise<{ width: number; height: number }> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }))
    .catch(refuseDamaged)
    .finally(() => URL.revokeObjectURL(image.src));
  const { naturalWidth: width, naturalHeight: height } = image;
  checkPhotoPixels(width, height);
  (await createImageBitmap(file).catch(refuseDamaged)).close();
  return { width, height };
}

async function addPhoto(file: File, signal?: AbortSignal): Promise<Photo> {
  const upload = (bytes: ArrayBuffer): Promise<PhotoFile> => call('photos/add', {}, { file: bytes, signal });
  // By its start alone, so that a long video is not read.
  const type = recognisePhoto(new Uint8Array(await file.slice(0, 256).arrayBuffer().catch(refuseUnreadable)));
  checkPhotoSize(file.size);
  const bytes = await file.arrayBuffer().catch(refuseUnreadable);
  // A browser takes a picture of over 500 megapixels for damaged, and will not say how large it is.
  const stated = imageDimensionsFromData(new Uint8Array(bytes));
  if (stated) checkPhotoPixels(stated.width, stated.height);
  if (type !== 'image/heic')
    return { ...(await measure(new Blob([bytes], { type }))), ...(await upload(bytes)) };
  const shown = (await heicToJpeg(file, signal)) ?? refuseDamaged();
  return {
    ...(await measure(shown)),
    ...(await upload(await shown.arrayBuffer())),
    original: await upload(bytes),
  };
}

/** By the camera, or else the name. A file's own time may be that of a copy, so only its day is kept. */
async function takenOf(file: File): Promise<string> {
  const time = await timeTaken(file).catch(() => undefined);
  return time ? wallTimeOf(time) : (takenByName(file.name) ?? dayOf(file.lastModified));
}

/** Puts files in the library, one at a time. If stopped, it gives those that were finished. */
export async function addPhotos(
  files: readonly File[],
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(done: number): void } = {},
): Promise<Added> {
  const added: Added = { photos: [], problems: [] };
  for (const [index, file] of files.entries()) {
    onProgress?.(index);
    try {
      added.photos.push({ file, photo: { ...(await addPhoto(file, signal)), taken: await takenOf(file) } });
    } catch (error) {
      if (signal?.aborted) break;
      added.problems.push(`${file.name} was not added. ${messageOf(error)}`);
    }
  }
  return added;
}
