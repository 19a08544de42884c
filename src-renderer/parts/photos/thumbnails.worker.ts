import { expose } from 'comlink';
import { Dexie, type EntityTable } from 'dexie';
import type { Photo } from '#shared/collection/entry';
import { photoUrl } from '#shared/collection/photos/files';
import { FOR_OTHERS, shrink } from './shrink';

interface Kept {
  key: string;
  picture: Blob;
  madeAt: number;
}

/** In pixels: enough for a gallery's tile on a dense screen. */
const SIDES = { short: 320, long: 640 };
const MOST_KEPT = 20_000;

// It holds nothing that cannot be made again, so its faults are passed over.
const database = new Dexie('sandtable-thumbnails') as Dexie & { kept: EntityTable<Kept, 'key'> };
database.version(1).stores({ kept: 'key, madeAt' });
const { kept } = database;

const maker = {
  async find(key: string): Promise<Blob | null> {
    return (await kept.get(key).catch(() => null))?.picture ?? null;
  },
  /** Null if the photo is missing or cannot be decoded. */
  async make(key: string, photo: Photo): Promise<Blob | null> {
    // JPEG is the quickest to draw, but only the others can be transparent.
    const type = photo.type === 'image/jpeg' ? photo.type : 'image/webp';
    const picture = await shrink({ url: photoUrl(photo), crop: photo.crop }, SIDES, type).catch(() => null);
    if (picture) await kept.put({ key, picture, madeAt: Date.now() }).catch(() => {});
    return picture;
  },
  forOthers(photo: Photo): Promise<Blob | null> {
    return shrink({ url: photoUrl(photo), crop: photo.crop }, FOR_OTHERS, 'image/jpeg').catch(() => null);
  },
};

export type Maker = typeof maker;
expose(maker);

kept
  .count()
  .then((count) =>
    count > MOST_KEPT
      ? kept
          .orderBy('madeAt')
          .limit(count - MOST_KEPT)
          .delete()
      : 0,
  )
  .catch(() => {});
