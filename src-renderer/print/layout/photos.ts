import { framePhoto } from '#shared/print/framing';
import type { Photo } from '#shared/print/job';
import type { Box, Size } from '#shared/print/paper';

/** Dots of a print at 300 dpi to one CSS pixel. */
export const DOTS = 300 / 96;

/** A photo up to this much finer than 300 dpi goes into the PDF as it is, which is far quicker than resampling. */
const FINE_ENOUGH = 1.5;

/** Resolves when the image has loaded or failed, and says which. */
export function loaded(image: HTMLImageElement): Promise<boolean> {
  if (image.complete) return Promise.resolve(image.naturalWidth > 0);
  return new Promise((resolve) => {
    image.addEventListener('load', () => resolve(true));
    image.addEventListener('error', () => resolve(false));
  });
}

/** The part of a photo that its frame shows, at no more than 300 dpi. */
function resample(
  image: HTMLImageElement,
  whole: Box,
  frame: Size,
  grey: boolean,
): { url: string; box: Box } {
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
  context.drawImage(image, whole.x - box.x, whole.y - box.y, whole.width, whole.height);
  return { url: canvas.toDataURL('image/jpeg', 0.9), box };
}

/** Starts to fetch a photo, so that it can arrive while its card is laid out. */
export function fetchPhoto({ url }: Photo): HTMLImageElement {
  return Object.assign(new Image(), { src: url, alt: '' });
}

/** Puts a photo in a frame that is laid out, in place of the emblem. Gives false if the photo cannot be read. */
export async function hangPhoto(
  frame: Element,
  image: HTMLImageElement,
  crop: Photo['crop'],
  grey: boolean,
): Promise<boolean> {
  const room = frame.getBoundingClientRect();
  if (!(await loaded(image))) return false;
  let box = framePhoto({ width: image.naturalWidth, height: image.naturalHeight }, crop, room);
  if (grey || image.naturalWidth > box.width * DOTS * FINE_ENOUGH) {
    ({ url: image.src, box } = resample(image, box, room, grey));
  }
  image.style.cssText = `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
  frame.querySelector('.arms')?.remove();
  frame.append(image);
  return true;
}
