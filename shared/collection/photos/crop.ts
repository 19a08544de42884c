import type { Photo } from '../entry';

export type Crop = NonNullable<Photo['crop']>;
/** Which corner: 0 for left or top, and 1 for right or bottom. */
export type Corner = [x: 0 | 1, y: 0 | 1];

export const WHOLE: Crop = { x: 0, y: 0, width: 1, height: 1 };

const SMALLEST = 0.05;

/** Rounded, so that sums of fractions stay inside the photo and short on disk. */
const tidy = (value: number): number => Math.round(value * 1e4) / 1e4;
const clamp = (value: number, low: number, high: number): number =>
  tidy(Math.min(high, Math.max(low, value)));

export function moveCrop(crop: Crop, across: number, down: number): Crop {
  return {
    ...crop,
    x: clamp(crop.x + across, 0, 1 - crop.width),
    y: clamp(crop.y + down, 0, 1 - crop.height),
  };
}

function stretch(start: number, length: number, far: 0 | 1, by: number): [start: number, length: number] {
  if (far) return [start, clamp(length + by, SMALLEST, 1 - start)];
  const moved = clamp(start + by, 0, start + length - SMALLEST);
  return [moved, tidy(start + length - moved)];
}

/** Moves one corner, and leaves the opposite one where it is. */
export function dragCorner(crop: Crop, corner: Corner, across: number, down: number): Crop {
  const [x, width] = stretch(crop.x, crop.width, corner[0], across);
  const [y, height] = stretch(crop.y, crop.height, corner[1], down);
  return { x, y, width, height };
}
