import type { Photo } from '#shared/print/job';
import type { Box, Size } from '#shared/print/paper';

/** Dots of a print at 300 dpi to one CSS pixel. */
export const DOTS = 300 / 96;

const MOST_PRINTS = 1000;

/** A picture, and where it lies in its frame. */
export interface Print {
  url: string;
  box: Box;
}

/** What a page has learnt of photos, so that a change of setting need not decode them again. */
export interface Album {
  /** Starts to fetch a photo whose size is not known, so that it can arrive while its card is laid out. */
  fetch(photo: Photo): HTMLImageElement | undefined;
  /** In pixels, or undefined if it cannot be read. */
  sizeOf(photo: Photo, fetched: HTMLImageElement | undefined): Promise<Size | undefined>;
  /** The part that a frame shows of a photo which lies at `whole`, as a JPEG of 300 dpi. */
  print(photo: Photo, whole: Box, frame: Size, grey: boolean): Promise<Print | undefined>;
}

/** Resolves when the image has loaded or failed, and says which. */
export function loaded(image: HTMLImageElement): Promise<boolean> {
  if (image.complete) return Promise.resolve(image.naturalWidth > 0);
  return new Promise((resolve) => {
    image.addEventListener('load', () => resolve(true));
    image.addEventListener('error', () => resolve(false));
  });
}

export const imageOf = (src: string): HTMLImageElement => Object.assign(new Image(), { src, alt: '' });

async function resample(url: string, whole: Box, frame: Size, grey: boolean): Promise<Print> {
  // From a blob it is decoded on another thread, and the window goes on answering.
  const bitmap = await createImageBitmap(await (await fetch(url)).blob());
  const box = {
    x: Math.max(0, whole.x),
    y: Math.max(0, whole.y),
    width: Math.min(whole.width, frame.width),
    height: Math.min(whole.height, frame.height),
  };
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(box.width * DOTS);
  canvas.height = Math.ceil(box.height * DOTS);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  if (grey) context.filter = 'grayscale(1) brightness(1.2)';
  context.scale(canvas.width / box.width, canvas.height / box.height);
  context.drawImage(bitmap, whole.x - box.x, whole.y - box.y, whole.width, whole.height);
  bitmap.close();
  return { url: canvas.toDataURL('image/jpeg', 0.9), box };
}

export function createAlbum(): Album {
  const sizes = new Map<string, Size>();
  const prints = new Map<string, Print>();
  return {
    fetch: ({ url }) => (sizes.has(url) ? undefined : imageOf(url)),
    async sizeOf({ url }, image) {
      if (image && (await loaded(image)))
        sizes.set(url, { width: image.naturalWidth, height: image.naturalHeight });
      return sizes.get(url);
    },
    async print({ url }, whole, frame, grey) {
      const key = JSON.stringify([url, whole, frame.width, frame.height, grey]);
      const print = prints.get(key) ?? (await resample(url, whole, frame, grey).catch(() => undefined));
      if (print) prints.set(key, print);
      if (prints.size > MOST_PRINTS) prints.delete(prints.keys().next().value!);
      return print;
    },
  };
}
