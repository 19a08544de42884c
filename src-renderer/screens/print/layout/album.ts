import type { Framing } from '#shared/print/framing';
import type { Photo } from '#shared/print/job';
import type { Size } from '#shared/rules/paper';
import { call } from '../../../library/call';

/** Dots of a print at 300 dpi to one CSS pixel. */
export const DOTS = 300 / 96;

const MOST_PRINTS = 1000;
/** Up to this many dots to the inch a photo keeps its own pixels, which is sharper and quicker than resampling. */
const FINEST_DPI = 450;

export const dpiOf = ({ part, box }: Framing): number => (96 * part.width) / box.width;

/** What a page has learnt of photos, so that a change of setting need not decode them again. */
export interface Album {
  /** Starts to fetch those that it lacks, in one request, so that they can arrive while their cards are laid out. */
  fetch(photos: (Photo | undefined)[]): void;
  /** In pixels, or undefined if it cannot be read. */
  sizeOf(photo: Photo): Promise<Size | undefined>;
  /**
   * The address of a new JPEG of the part that shows. A page never holds the photo itself, because Chromium would
   * copy its file into the PDF, with where it was taken and all that was cropped away.
   */
  print(photo: Photo, framing: Framing, grey: boolean): Promise<string | undefined>;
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

function redraw(
  canvas: HTMLCanvasElement,
  photo: CanvasImageSource,
  framing: Framing,
  grey: boolean,
): string {
  const { x, y, width, height } = framing.part;
  const dpi = dpiOf(framing);
  const scale = dpi > FINEST_DPI ? 300 / dpi : 1;
  const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext('2d', { willReadFrequently: true, alpha: false })!;
  context.filter = 'none';
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingEnabled = scale < 1;
  context.imageSmoothingQuality = 'high';
  if (grey) context.filter = 'grayscale(1) brightness(1.2)';
  context.drawImage(photo, x, y, width, height, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', 0.9);
}

export function createAlbum(): Album {
  const coming = new Map<string, Promise<Size | undefined>>();
  const images = new Map<string, HTMLImageElement>();
  const prints = new Map<string, string>();
  // Making one for each photo costs as much as drawing on it.
  const canvas = document.createElement('canvas');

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

  async function draw(url: string, framing: Framing, grey: boolean): Promise<string> {
    const small = images.get(url);
    if (small) return redraw(canvas, small, framing, grey);
    // From a blob it is decoded on another thread, and the window goes on answering.
    const bitmap = await createImageBitmap(await (await fetch(url)).blob());
    try {
      return redraw(canvas, bitmap, framing, grey);
    } finally {
      bitmap.close();
    }
  }

  return {
    fetch: fetchAll,
    async sizeOf(photo) {
      fetchAll([photo]);
      return coming.get(photo.url);
    },
    async print({ url }, framing, grey) {
      const key = JSON.stringify([url, framing, grey]);
      const print = prints.get(key) ?? (await draw(url, framing, grey).catch(() => undefined));
      if (print) prints.set(key, print);
      if (prints.size > MOST_PRINTS) prints.delete(prints.keys().next().value!);
      return print;
    },
  };
}
