import { nameOf } from '#shared/base/names';
import { originOf } from '#shared/paints/swatch';
import type { Records } from '#shared/records/records';
import type { Findable } from '../../../navigation/findable';
import { paintLink, recipeLink } from '../../../navigation/links/paints';
import { href } from '../../../navigation/routes';

const PLACES = [
  ['Paints', href('collection/paints')],
  ['Recipes', href('collection/recipes')],
  ['Add paints', href('collection/paints', { open: 'add' })],
  ['Match a colour', href('collection/paints', { open: 'match' })],
  ['Paints to buy', href('collection/paints', { stock: 'buy' })],
] as const;

export function findables(records: Records): Findable[] {
  return [
    ...PLACES.map(([title, to]) => ({ sort: 'View', title, detail: 'Collection', to })),
    ...records
      .all('recipe')
      .map((recipe) => ({ sort: 'Recipe', title: nameOf(recipe), to: recipeLink(recipe.id) })),
    ...records.all('paint').map((paint) => ({
      sort: 'Paint',
      title: nameOf(paint),
      detail: originOf(paint),
      to: paintLink(paint),
    })),
  ];
}
