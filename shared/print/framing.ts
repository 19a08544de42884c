import { WHOLE } from '../collection/photos/crop';
import type { Box, Size } from '../rules/paper';
import type { Photo } from './job';

/** This `share` of a photo, at its middle, is kept. It grows by up to `stretch` if it then fills its frame. */
const UNCROPPED = { share: 0.7, stretch: 1.35 };
/** A crop, or an upright photo, is trimmed only to close a sliver of a gap, so that no figure loses its head. */
const CROPPED = { share: 1, stretch: 1.05 };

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

/** The middle of a crop, or of the whole photo, that is to show. */
function partFor(photo: Size, crop: Photo['crop'], frame: Size): Box {
  const all = crop ?? WHOLE;
  const ratios = [frame.width / (all.width * photo.width), frame.height / (all.height * photo.height)];
  const { share, stretch } = crop || photo.height > photo.width ? CROPPED : UNCROPPED;
  const [showsShare, fillsFrame] = [Math.min(...ratios) / share, Math.max(...ratios)];
  const scale = fillsFrame <= showsShare * stretch ? fillsFrame : showsShare;
  const width = all.width * Math.min(1, ratios[0]! / scale);
  const height = all.height * Math.min(1, ratios[1]! / scale);
  return { x: all.x + (all.width - width) / 2, y: all.y + (all.height - height) / 2, width, height };
}

/** Nothing from outside a crop shows, even if that leaves some of the frame empty. */
export function framePhoto(photo: Size, crop: Photo['crop'], frame: Size): Framing {
  const kept = partFor(photo, crop, frame);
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
