import { expose } from 'comlink';
// It is under the LGPL, so it ships unchanged in a file of its own, which a user can replace.
import libheifUrl from 'libheif-js/libheif-wasm/libheif-bundle.mjs?url';
import { checkPhotoPixels } from '#shared/collection/photos/recognise';

interface HeifImage {
  is_primary(): boolean;
  get_width(): number;
  get_height(): number;
  display(target: ImageData, done: (filled: ImageData | null) => void): void;
}

interface Libheif {
  HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] };
}

/** A JPEG of the file's main picture, which libheif turns the right way up; null if it cannot be decoded. */
async function toJpeg(file: Blob): Promise<Blob | null> {
  const { default: start } = (await import(/* @vite-ignore */ libheifUrl)) as { default(): Promise<Libheif> };
  const { HeifDecoder } = await start();
  const images = new HeifDecoder().decode(new Uint8Array(await file.arrayBuffer()));
  const image = images.find((candidate) => candidate.is_primary()) ?? images[0];
  if (!image) return null;
  const [width, height] = [image.get_width(), image.get_height()];
  checkPhotoPixels(width, height);
  const pixels = await new Promise<ImageData | null>((done) =>
    image.display(new ImageData(width, height), done),
  );
  if (!pixels) return null;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  context.putImageData(pixels, 0, 0);
  // A figure cut out of its background would otherwise stand on black.
  context.globalCompositeOperation = 'destination-over';
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 });
}

export type ToJpeg = typeof toJpeg;
expose(toJpeg);
