import type { Photo } from '#shared/print/job';
import type { Box, Size } from '#shared/print/paper';
import { call } from '../../library/call';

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
  /** Starts to fetch those that it lacks, in one request, so that they can arrive while their cards are laid out. */
  fetch(photos: (Photo | undefined)[]): void;
  /** In pixels, or undefined if it cannot be read. */
  sizeOf(photo: Photo): Promise<Size | undefined>;
  /** An image of the whole photo, once its size is known. */
  whole(photo: Photo): HTMLImageElement;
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
  const coming = new Map<string, Promise<Size | undefined>>();
  const images = new Map<string, HTMLImageElement>();
  const prints = new Map<string, Print>();

  async function open(url: string, source: string): Promise<Size | undefined> {
    const image = imageOf(source);
    // It is asked for again next time, in case it has been put back.
    if (!(await loaded(image))) return void coming.delete(url);
    if (source !== url) images.set(url, image);
    return { width: image.naturalWidth, height: image.naturalHeight };
  }

  function fetchAll(photos: (Photo | undefined)[]): void {
    const urls = [...new Set(photos.flatMap((photo) => photo?.url ?? []))].filter((url) => !coming.has(url));
    if (urls.length === 0) return;
    const sources = call('photos/inline', { urls }).catch(() => urls);
    for (const [index, url] of urls.entries()) {
      coming.set(
        url,
        sources.then((all) => open(url, all[index]!)),
      );
    }
  }

  return {
    fetch: fetchAll,
    async sizeOf(photo) {
      fetchAll([photo]);
      return coming.get(photo.url);
    },
    whole({ url }) {
      const image = images.get(url);
      return image?.parentNode === null ? image : imageOf(image?.src ?? url);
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
