/** Every length in printing is in millimetres. */
export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export const INCH = 25.4;

/** Home printers cannot reach the very edge, so nothing that matters comes nearer to it than this. */
export const MARGIN = 6;

export const PAPERS = {
  a4: { label: 'A4', width: 210, height: 297 },
  letter: { label: 'Letter', width: 8.5 * INCH, height: 11 * INCH },
} as const;

export const CARD_SIZES = {
  standard: { label: '63 × 88 mm', width: 63, height: 88 },
  tarot: { label: '70 × 120 mm', width: 70, height: 120 },
  index: { label: '3 × 5 inches', width: 3 * INCH, height: 5 * INCH },
  quarter: { label: '97 × 131 mm', width: 97, height: 131 },
  a6: { label: 'A6', width: 105, height: 148 },
  half: { label: '194 × 131 mm', width: 194, height: 131 },
} as const;

/** The least that holds a line of stats at 6 pt, and the most that fits both papers. */
export const OWN_SIZE_LIMITS = { width: { min: 40, max: 195 }, height: { min: 55, max: 265 } } as const;

export function sideways({ width, height }: Size): Size {
  return { width: height, height: width };
}

export function withinMargins({ width, height }: Size): Size {
  return { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}
