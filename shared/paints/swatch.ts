import { nameOf } from '../base/names';
import { plainLetters } from '../base/search';
import type { Stock, Swatch } from './records';

export const PAINTS = ['paint', 'paints'] as const;

export const STOCK_LABELS: Record<Stock, string> = { owned: 'Owned', low: 'Running low', wanted: 'Wanted' };

const keys = new WeakMap<Swatch, string>();

/** What makes two swatches the same paint. Colour is no part of it, since a later list may correct that. */
export function keyOf(paint: Swatch): string {
  let key = keys.get(paint);
  if (key === undefined) {
    const words = [paint.brand, paint.range, paint.code, paint.name].map((word) => word.trim());
    keys.set(paint, (key = plainLetters(words.join('|')).replace(/\s+/g, ' ')));
  }
  return key;
}

/** Without what is its owner's alone, such as its price. */
export function swatchOf({ name, brand, range, code, colour, finish }: Swatch): Swatch {
  return { name, brand, range, code, colour, ...(finish && { finish }) };
}

/** "Vallejo · Model Color · 70.950". Some ranges begin with their brand's name. */
export function originOf({ brand, range, code }: Swatch): string {
  return [range.startsWith(brand) ? '' : brand, range, code].filter(Boolean).join(' · ');
}

/** "Black (Vallejo · Model Color · 70.950)". */
export function fullNameOf(paint: Swatch): string {
  return originOf(paint) ? `${nameOf(paint)} (${originOf(paint)})` : nameOf(paint);
}

/** Each paint once, where it first comes. */
export function distinctPaints<Item extends Swatch>(paints: readonly Item[]): Item[] {
  const seen = new Set<string>();
  return paints.filter((paint) => !seen.has(keyOf(paint)) && seen.add(keyOf(paint)));
}
