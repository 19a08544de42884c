import type { Swatch } from '#shared/paints/records';
import { keyOf } from '#shared/paints/swatch';
import { href } from '../routes';

/** The rack, with a paint's panel open. */
export function paintLink(paint: Swatch): string {
  return href('collection/paints', { paint: keyOf(paint) });
}

export function recipeLink(id: string): string {
  return href(`collection/recipes/${id}`);
}
