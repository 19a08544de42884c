import { framePhoto } from '#shared/print/framing';
import type { Photo } from '#shared/print/job';
import type { Box, Size } from '#shared/rules/paper';
import Arms from '../page/Arms.svelte';
import { dpiOf, imageOf } from './album';
import type { Workbench } from './batch';
import { stamp } from './stamp';

const COARSEST_DPI = 150;
/** A phone's photo takes 50 MB once decoded. */
const AT_ONCE = 3;

/** An empty frame on the stage, and the photo that is to hang in it. */
export interface Hanging {
  frame: Element;
  photo: Photo;
  name: string;
  colour: string;
}

const covers = (box: Box, room: Size): boolean =>
  box.width > room.width - 0.5 && box.height > room.height - 0.5;

/** Gives a warning if there is one to give. */
async function hang(
  hanging: Hanging,
  room: Size,
  grey: boolean,
  { album, signal }: Workbench,
): Promise<string[]> {
  const { frame, photo, name, colour } = hanging;
  const addArms = (plain: boolean): void => frame.prepend(stamp(Arms, { name, colour, plain }));
  const missing = (): string[] => {
    addArms(false);
    return [`The photo of ${name} is missing or cannot be read, so it has an emblem.`];
  };
  const size = await album.sizeOf(photo);
  signal?.throwIfAborted();
  if (!size) return missing();
  const framing = framePhoto(size, photo.crop, room);
  const print = await album.print(photo, framing, grey);
  if (!print) return missing();

  const { x, y, width, height } = framing.box;
  const image = imageOf(print);
  image.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  frame.append(image);
  if (!covers(framing.box, room)) addArms(true);
  const dpi = dpiOf(framing);
  return dpi < COARSEST_DPI
    ? [`The photo of ${name} is only ${Math.round(dpi)} dpi, so it may look blurred.`]
    : [];
}

/** Hangs each photo, or else an emblem, and gives the warnings. */
export async function hangPhotos(hangings: Hanging[], grey: boolean, bench: Workbench): Promise<string[]> {
  bench.album.fetch(hangings.map(({ photo }) => photo));
  // All are measured before any is changed, so that the stage is laid out once.
  const rooms = hangings.map(({ frame }) => frame.getBoundingClientRect());
  const warnings = [];
  for (let start = 0; start < hangings.length; start += AT_ONCE) {
    const some = hangings.slice(start, start + AT_ONCE);
    warnings.push(
      ...(await Promise.all(some.map((each, at) => hang(each, rooms[start + at]!, grey, bench)))),
    );
  }
  return warnings.flat();
}
