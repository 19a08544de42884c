import type { FigureBlock } from '#shared/print/job';
import { drawingUrl } from '#shared/reports/drawings/svg';

/** In pixels: enough for a blog on a dense screen, and within what forums take. */
const LONGEST_SIDE = 1600;

async function sourceOf({ photo, svg = '' }: FigureBlock): Promise<ImageBitmap | HTMLImageElement> {
  if (photo) return createImageBitmap(await (await fetch(photo.url)).blob());
  const image = Object.assign(new Image(), { src: drawingUrl({ svg }) });
  await image.decode();
  return image;
}

async function redraw(figure: FigureBlock): Promise<ArrayBuffer> {
  const source = await sourceOf(figure);
  const scale = figure.photo ? Math.min(1, LONGEST_SIDE / Math.max(source.width, source.height)) : 2;
  const [width, height] = [source.width, source.height].map((side) => Math.max(Math.round(side * scale), 1));
  const canvas = new OffscreenCanvas(width!, height!);
  const context = canvas.getContext('2d')!;
  Object.assign(context, { fillStyle: 'white', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  if (source instanceof ImageBitmap) source.close();
  const type = figure.photo ? 'image/jpeg' : 'image/png';
  return (await canvas.convertToBlob({ type, quality: 0.85 })).arrayBuffer();
}

/**
 * A picture for other people: a small JPEG of a photo, or a PNG of a drawing. It is drawn afresh, and so says nothing
 * of when or where it was taken. Null if it cannot be read.
 */
export function develop(figure: FigureBlock): Promise<ArrayBuffer | null> {
  return redraw(figure).catch(() => null);
}
