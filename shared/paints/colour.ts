import {
  convertRgbToHsv,
  convertRgbToLab65,
  convertRgbToLrgb,
  differenceCiede2000,
  parseHex,
  serializeHex,
  type Lab65,
} from 'culori/fn';

/** `#9C2`, `9c2f24` and the like as `#rrggbb`, or null. Three digits need their `#`, or "950" would be a colour. */
export function readColour(text: string): string | null {
  const [, long, short] = /^(?:#?([\da-f]{6})|#([\da-f]{3}))$/.exec(text.trim().toLowerCase()) ?? [];
  return long || short ? `#${long ?? short!.replace(/./g, '$&$&')}` : null;
}

/** Of pixels as a canvas gives them, four bytes each. */
export function averageColour(pixels: ArrayLike<number>): string {
  const sums = [0, 0, 0, 0];
  for (let at = 0; at < pixels.length; at++) sums[at % 4]! += pixels[at]!;
  const [r = 0, g = 0, b = 0] = sums.map((sum) => (4 * sum) / pixels.length / 255);
  return serializeHex({ mode: 'rgb', r, g, b });
}

/** Under D65, which is sRGB's own white. */
export function labOf(colour: string): Lab65 {
  return convertRgbToLab65(parseHex(colour)!);
}

const LINEAR = Array.from({ length: 256 }, (_, byte) => convertRgbToLrgb({ r: byte / 255, g: 0, b: 0 }).r);

/**
 * A floor under the difference between a colour of lightness `l` and `#rrggbb`, at a fraction of its cost: CIEDE2000's
 * term for lightness, since its other terms never sum to less than nothing.
 */
export function leastDifference(l: number, colour: string): number {
  const rgb = parseInt(colour.slice(1), 16);
  const y =
    0.212639 * LINEAR[rgb >> 16]! + 0.715169 * LINEAR[(rgb >> 8) & 255]! + 0.072192 * LINEAR[rgb & 255]!;
  const other = y > 0.008856 ? 116 * Math.cbrt(y) - 16 : 903.3 * y;
  // The last term allows for the rounding of the constants.
  return Math.abs(l - other) / (1 + 0.015 * Math.abs((l + other) / 2 - 50)) - 0.01;
}

/** CIEDE2000. About 1 is the least that the eye can see. */
export const difference: (one: Lab65, other: Lab65) => number = differenceCiede2000();

/** In the order of the rack. */
export const HUES = [
  ...['red', 'orange', 'yellow', 'green', 'turquoise', 'blue', 'purple', 'pink'],
  ...['beige', 'brown', 'white', 'grey', 'black'],
];

/** Each hue, and the angle at which the next begins. */
const WHEEL = Object.entries({
  red: 14,
  orange: 41,
  yellow: 66,
  green: 163,
  turquoise: 191,
  blue: 252,
  purple: 312,
  pink: 343,
});

/** The word that a painter would use. Browns and beiges are not on the wheel: they are its dark and dull oranges. */
export function hueOf(colour: string): string {
  const { l, a, b } = labOf(colour);
  if (Math.hypot(a, b) < (l > 88 ? 10 : 7)) return l > 86 ? 'white' : l < 18 ? 'black' : 'grey';
  const { h = 0, s, v } = convertRgbToHsv(parseHex(colour)!);
  const hue = WHEEL.find(([, end]) => h < end)?.[0] ?? 'red';
  const isDull = s < 0.55 && l < 50 && (h < 14 || h > 352);
  if (hue === 'red') return l > 58 && s < 0.6 ? 'pink' : isDull ? 'brown' : 'red';
  if (hue === 'pink' && l < 38) return h < 335 ? 'purple' : 'red';
  if (hue !== 'orange' && hue !== 'yellow') return hue;
  if (h > 54 && v < 0.66) return 'green';
  if (s < 0.55 && l > 55) return h > 50 && s > 0.3 && v > 0.8 ? 'yellow' : 'beige';
  return v < 0.76 ? 'brown' : hue;
}

/** "dark red", for whoever cannot tell the swatch from its neighbour. */
export function colourInWords(colour: string | null): string {
  if (!colour) return 'colour unknown';
  const [hue, { l }] = [hueOf(colour), labOf(colour)];
  if (['white', 'black', 'yellow', 'beige'].includes(hue)) return hue;
  return l < 34 ? `dark ${hue}` : l > 70 ? `light ${hue}` : hue;
}
