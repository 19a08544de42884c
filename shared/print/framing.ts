import type { Photo } from './job';
import type { Box, Size } from './paper';

/** With no crop, the middle of a photo is kept, and it grows by up to `STRETCH` if it then fills its frame. */
const MIDDLE = { x: 0.15, y: 0.15, width: 0.7, height: 0.7 };
const STRETCH = 1.35;

/**
 * Where the whole photo lies against a frame: as large as shows all of the crop, so that no figure loses its
 * head, and as near to centred on the crop as leaves no needless gap.
 */
export function framePhoto(photo: Size, crop: Photo['crop'], frame: Size): Box {
  const kept = crop ?? MIDDLE;
  const showsCrop = Math.min(
    frame.width / (kept.width * photo.width),
    frame.height / (kept.height * photo.height),
  );
  const fillsFrame = Math.max(frame.width / photo.width, frame.height / photo.height);
  const scale = !crop && fillsFrame <= showsCrop * STRETCH ? fillsFrame : showsCrop;
  const [width, height] = [photo.width * scale, photo.height * scale];
  const start = (length: number, room: number, centre: number): number =>
    length <= room ? (room - length) / 2 : Math.max(room - length, Math.min(0, room / 2 - centre * length));
  return {
    x: start(width, frame.width, kept.x + kept.width / 2),
    y: start(height, frame.height, kept.y + kept.height / 2),
    width,
    height,
  };
}
