import type { Photo } from '#shared/collection/entry';
import { WHOLE } from '#shared/collection/photos/crop';

/** The most pixels that a copy's shorter and longer sides may have. */
interface Sides {
  short: number;
  long: number;
}

/** Enough for a blog on a dense screen, and within what forums take. */
export const FOR_OTHERS: Sides = { short: 1600, long: 1600 };

/** An army's file for a phone is sent through a chat, so it is kept small. */
export const FOR_PHONE: Sides = { short: 360, long: 720 };

/** A smaller copy of a photo's crop. It is drawn afresh, and so says nothing of when or where it was taken. */
export async function shrink(
  { url, crop = WHOLE }: { url: string; crop?: Photo['crop'] },
  sides: Sides,
  type: 'image/jpeg' | 'image/webp',
): Promise<Blob> {
  const bitmap = await createImageBitmap(await (await fetch(url)).blob());
  const [width, height] = [crop.width * bitmap.width, crop.height * bitmap.height];
  const scale = Math.min(1, sides.short / Math.min(width, height), sides.long / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d')!;
  Object.assign(context, { fillStyle: 'white', imageSmoothingQuality: 'high' });
  // What is transparent would be black in a JPEG.
  if (type === 'image/jpeg') context.fillRect(0, 0, canvas.width, canvas.height);
  const [x, y] = [crop.x * bitmap.width, crop.y * bitmap.height];
  context.drawImage(bitmap, x, y, width, height, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas.convertToBlob({ type, quality: 0.85 });
}
