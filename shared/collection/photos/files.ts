import type { Records } from '../../records/records';
import type { Entry } from '../entry';

/** The ending of a photo's file, by its media type. */
const ENDINGS = {
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/webp': 'webp',
  'image/heic': 'heic',
} as const;

export type PhotoType = keyof typeof ENDINGS;
export const PHOTO_TYPES = Object.keys(ENDINGS) as [PhotoType, ...PhotoType[]];

/** A file in the library's `photos` folder. */
export interface PhotoFile {
  hash: string;
  type: PhotoType;
}

export const PHOTOS_PATH = '/photos/';

export function photoName({ hash, type }: PhotoFile): string {
  return `${hash}.${ENDINGS[type]}`;
}

/** What a name stands for, or null if it is not a photo's. One that is cannot lead out of its folder. */
export function parsePhotoName(name: string): PhotoFile | null {
  const [, hash, ending] = /^([\da-f]{64})\.(\w+)$/.exec(name) ?? [];
  const type = PHOTO_TYPES.find((candidate) => ENDINGS[candidate] === ending);
  return hash && type ? { hash, type } : null;
}

export function photoUrl(file: PhotoFile): string {
  return PHOTOS_PATH + photoName(file);
}

/** The name of every file that the library needs, originals and the bin's included, with an entry that needs it. */
export function namedPhotos(records: Records): Map<string, Entry> {
  const named = new Map<string, Entry>();
  for (const entry of [...records.binned('entry'), ...records.all('entry')]) {
    for (const photo of entry.photos ?? []) {
      named.set(photoName(photo), entry);
      if (photo.original) named.set(photoName(photo.original), entry);
    }
  }
  return named;
}
