import type { FigureBlock } from '#shared/print/job';
import { drawingUrl } from '#shared/reports/drawings/svg';
import { FOR_OTHERS, FOR_PHONE, shrink } from './shrink';

/** At twice its size, for a dense screen. */
async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: drawingUrl({ svg }) });
  await image.decode();
  const canvas = new OffscreenCanvas(Math.max(image.width * 2, 1), Math.max(image.height * 2, 1));
  const context = canvas.getContext('2d')!;
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** A picture for other people: a small JPEG of a photo, or a PNG of a drawing. Null if it cannot be read. */
export function develop({ photo, svg = '', forPhone }: FigureBlock): Promise<ArrayBuffer | null> {
  const picture = photo ? shrink(photo, forPhone ? FOR_PHONE : FOR_OTHERS, 'image/jpeg') : pngOf(svg);
  return picture.then((blob) => blob.arrayBuffer()).catch(() => null);
}
