import type { Photo } from './job';
import type { Box, Size } from './paper';

/** With no crop, the middle of a photo is kept, and it grows by up to `STRETCH` if it then fills its frame. */
const MIDDLE_SHARE = 0.7;
const STRETCH = 1.35;

export interface Framing {
  /** All of the photo that shows, in its own whole pixels. Nothing else of it may leave the library. */
  part: Box;
  /** Where that lies in the frame. */
  box: Box;
}

/** The whole pixels of a span, so that none from beyond it shows at its edge. Sums of fractions are a hair out. */
function pixelsIn(from: number, to: number, length: number): [first: number, count: number] {
  const first = Math.min(length - 1, Math.ceil(Math.max(0, from * length - 1e-6)));
  return [first, Math.max(1, Math.floor(Math.min(1, to) * length + 1e-6) - first)];
}

function middleFor(photo: Size, frame: Size): Box {
  const ratios = [frame.width / photo.width, frame.height / photo.height];
  const [showsMiddle, fillsFrame] = [Math.min(...ratios) / MIDDLE_SHARE, Math.max(...ratios)];
  const scale = fillsFrame <= showsMiddle * STRETCH ? fillsFrame : showsMiddle;
  const [width, height] = ratios.map((ratio) => Math.min(1, ratio / scale)) as [number, number];
  return { x: (1 - width) / 2, y: (1 - height) / 2, width, height };
}

/** A crop shows whole, so that no figure loses its head, and alone, even if it leaves some of the frame empty. */
export function framePhoto(photo: Size, crop: Photo['crop'], frame: Size): Framing {
  const kept = crop ?? middleFor(photo, frame);
  const [x, across] = pixelsIn(kept.x, kept.x + kept.width, photo.width);
  const [y, down] = pixelsIn(kept.y, kept.y + kept.height, photo.height);
  const [wide, high] = [kept.width * photo.width, kept.height * photo.height];
  const scale = Math.min(frame.width / wide, frame.height / high);
  const [width, height] = [wide * scale, high * scale];
  return {
    part: { x, y, width: across, height: down },
    box: { x: (frame.width - width) / 2, y: (frame.height - height) / 2, width, height },
  };
}
