import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a whole number from `min` to `max`, both included. */
export type Draw = (min: number, max: number) => number;

const GOLDEN_RATIO = 0x9e3779b9;

/** Spreads every bit of a word over all the others. Unmixed, neighbouring seeds give neighbouring dice. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Random numbers that depend on the three keys and on nothing drawn before. */
export function seeded(seed: number, major = 0, minor = 0): Draw {
  const a = mix((seed % 2 ** 32) + GOLDEN_RATIO) ^ Math.floor(seed / 2 ** 32);
  const b = mix(mix(a) + Math.imul(major + 1, GOLDEN_RATIO));
  const c = mix(mix(b) + Math.imul(minor + 1, GOLDEN_RATIO));
  const generator = xoroshiro128plusFromState([mix(c ^ a), c, mix(c ^ b) | 1, mix(c + GOLDEN_RATIO)]);
  return (min, max) => uniformInt(generator, min, max);
}

export function throwDice(draw: Draw, count: number, sides: number): number[] {
  const faces: number[] = [];
  while (faces.length < count) faces.push(draw(1, sides));
  return faces;
}
