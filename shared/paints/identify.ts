import { fold } from '../base/words';
import { rarityOf, type PaintList } from './list';
import type { Swatch } from './records';

/** What someone wrote of a paint. Any of it may be empty. */
export type Described = Pick<Swatch, 'name' | 'brand' | 'range' | 'code'>;

const wordsOf = (text: string): string[] =>
  fold(text)
    .replace(/colour/g, 'color')
    .split(' ')
    .map((word) => word.replace(/e?s$/, ''))
    .filter(Boolean);

function inRange(paints: Swatch[], range: string): Swatch[] {
  const words = wordsOf(range);
  if (words.length === 0) return [];
  const fitting = paints.filter((paint) => words.every((word) => wordsOf(paint.range).includes(word)));
  const exact = fitting.filter((paint) => wordsOf(paint.range).length === words.length);
  return exact.length > 0 ? exact : fitting;
}

const orElse = (some: Swatch[], all: Swatch[]): Swatch[] => (some.length > 0 ? some : all);

function byFields({ name, brand, range, code }: Described, list: PaintList): Swatch[] {
  const brands = list.brandsCalled(brand);
  // A range may stand where its brand should, as "Model Color" does.
  const ofBrand = (paints: Swatch[]): Swatch[] =>
    !brand
      ? paints
      : orElse(
          paints.filter((paint) => brands.includes(paint.brand)),
          inRange(paints, brand),
        );
  const [named, coded] = [ofBrand(list.named(name)), ofBrand(list.coded(code))];
  const both = named.filter((paint) => coded.includes(paint));
  // Many brands number their paints from 1, so a code outweighs a name only within a brand.
  const found = orElse(both, brand || !name ? orElse(coded, named) : named);
  return orElse(inRange(found, range), found);
}

/** Longer than any brand, range and name together. */
const MOST_WORDS = 14;

/** "Citadel Base: Abaddon Black", "70.950 Black" or "Nuln Oil (24 ml)", all in one cell. */
function byWords(given: Described, list: PaintList): Swatch[] {
  const [, bare = '', aside = ''] = /^([^(]*)\(?([^)]*)/.exec(given.name)!;
  let words = bare.split(/[\s:]+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
  if (words.length > MOST_WORDS) return [];
  let { brand, code } = given;
  const length = [3, 2, 1].find((count) => list.brandsCalled(words.slice(0, count).join(' ')).length > 0);
  if (length) [brand, words] = [brand || words.slice(0, length).join(' '), words.slice(length)];
  if (!brand && list.brandsCalled(aside).length > 0) brand = aside;
  const codeWord = words.find((word) => /\d.*\d.*\d/.test(word) && list.coded(word).length > 0);
  if (codeWord) [code, words] = [code || codeWord, words.filter((word) => word !== codeWord)];
  for (let start = 0; start <= Math.max(0, words.length - 1); start++) {
    const [range, name] = [words.slice(0, start).join(' '), words.slice(start).join(' ')];
    const found = byFields({ name, brand, code, range: range || given.range || aside }, list);
    // What comes before the name must be its range: "Dark Mephiston Red" is someone's mix.
    const fitting = range ? inRange(found, range) : found;
    if (fitting.length > 0) return fitting;
  }
  return [];
}

/** The paints of the list that it could be, the likeliest first. */
export function candidatesFor(given: Described, list: PaintList): Swatch[] {
  const found = byFields(given, list);
  return found.length > 0 ? found : byWords(given, list);
}

/**
 * The paint that is meant, which is unknown if several brands fit. Its `rivals` are the others of its brand that fit
 * as well, and are of another colour.
 */
export function choose(candidates: readonly Swatch[]): { paint?: Swatch; rivals: Swatch[] } {
  const [paint] = candidates;
  if (!paint || candidates.some(({ brand }) => brand !== paint.brand)) return { rivals: [] };
  const isRival = (other: Swatch): boolean => other.colour !== paint.colour && rarityOf(other) < 2;
  return { paint, rivals: candidates.filter(isRival) };
}
