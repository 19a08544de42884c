import type { Records } from '../records/records';
import type { Paint, Recipe, Swatch } from './records';
import { distinctPaints, keyOf } from './swatch';

/** The paints of the rack, by their keys. */
export type Rack = ReadonlyMap<string, Paint>;

export function rackOf(records: Records): Rack {
  return new Map(records.all('paint').map((paint) => [keyOf(paint), paint]));
}

/** Whether there is any of it to paint with. */
export function isAtHand(paint: Swatch, rack: Rack): boolean {
  return (rack.get(keyOf(paint))?.stock ?? 'wanted') !== 'wanted';
}

/** In the order in which they are first used. */
export function paintsIn({ parts }: Pick<Recipe, 'parts'>): Swatch[] {
  return distinctPaints(parts.flatMap(({ steps }) => steps.flatMap(({ paints }) => paints)));
}

export interface PaintToBuy {
  /** The rack's own record, unless it is `missing`. */
  paint: Swatch | Paint;
  /** A paint is `missing` if a recipe uses it and it is not on the rack at all. */
  why: 'wanted' | 'low' | 'missing';
  recipes: Recipe[];
}

/** Each paint that is wanted, running low, or missing from these recipes, with those of them that use it. */
export function paintsToBuy(records: Records, recipes = records.all('recipe')): PaintToBuy[] {
  const rack = rackOf(records);
  const needs = new Map<string, PaintToBuy>();
  for (const [key, paint] of rack)
    if (paint.stock !== 'owned') needs.set(key, { paint, why: paint.stock, recipes: [] });
  for (const recipe of recipes) {
    for (const paint of paintsIn(recipe)) {
      const key = keyOf(paint);
      if (!rack.has(key) && !needs.has(key)) needs.set(key, { paint, why: 'missing', recipes: [] });
      needs.get(key)?.recipes.push(recipe);
    }
  }
  return [...needs.values()];
}
