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

export const photoEnding = (type: PhotoType): string => ENDINGS[type];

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

/** The files of an entry's photos, originals included. */
export function photoFilesOf({
  photos = [],
}: {
  photos?: (PhotoFile & { original?: PhotoFile })[];
}): string[] {
  return photos.flatMap((photo) => (photo.original ? [photo, photo.original] : [photo])).map(photoName);
}

export const PHOTOS = ['photo', 'photos'] as const;

/** The same for one file however often it is added, though a HEIC may not convert to the same JPEG twice. */
export function identityOf(photo: PhotoFile & { original?: PhotoFile }): string {
  return (photo.original ?? photo).hash;
}

/** The photos, and after them those of the new ones that are not among them already. */
export function withPhotos<Photo extends PhotoFile>(
  photos: readonly Photo[],
  added: readonly Photo[],
): Photo[] {
  const known = new Set(photos.map(identityOf));
  return [
    ...photos,
    ...added.filter((photo) => !known.has(identityOf(photo)) && known.add(identityOf(photo))),
  ];
}
