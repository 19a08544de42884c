import { expose } from 'comlink';
import { Dexie, type EntityTable } from 'dexie';
import type { Photo } from '#shared/collection/entry';
import { WHOLE } from '#shared/collection/photos/crop';
import { photoUrl } from '#shared/collection/photos/files';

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

async function shrink(photo: Photo): Promise<Blob> {
  const response = await fetch(photoUrl(photo));
  const bitmap = await createImageBitmap(await response.blob());
  const crop = photo.crop ?? WHOLE;
  const [width, height] = [crop.width * bitmap.width, crop.height * bitmap.height];
  const scale = Math.min(1, SIDES.short / Math.min(width, height), SIDES.long / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  const [x, y] = [crop.x * bitmap.width, crop.y * bitmap.height];
  context.drawImage(bitmap, x, y, width, height, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  // JPEG is the quickest to draw, but only the others can be transparent.
  return canvas.convertToBlob({
    type: photo.type === 'image/jpeg' ? photo.type : 'image/webp',
    quality: 0.85,
  });
}

const maker = {
  async find(key: string): Promise<Blob | null> {
    return (await kept.get(key).catch(() => null))?.picture ?? null;
  },
  /** Null if the photo is missing or cannot be decoded. */
  async make(key: string, photo: Photo): Promise<Blob | null> {
    const picture = await shrink(photo).catch(() => null);
    if (picture) await kept.put({ key, picture, madeAt: Date.now() }).catch(() => {});
    return picture;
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
