import { freeName, nameOf } from '../base/names';
import type { Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { paintsIn } from './needs';
import type { Recipe, RecipePart, RecipeStep, Swatch } from './records';
import { distinctPaints, keyOf, swatchOf } from './swatch';

export const RECIPES = ['recipe', 'recipes'] as const;

/** What is offered as a step's technique. Any other words will do. */
export const TECHNIQUES = [
  ...['Prime', 'Basecoat', 'Wash', 'Layer', 'Highlight', 'Edge highlight', 'Drybrush', 'Glaze'],
  ...['Contrast', 'Stipple', 'Sponge', 'Wet blend', 'Airbrush', 'Texture', 'Varnish'],
];

const USUAL_ORDER = ['Basecoat', 'Wash', 'Layer', 'Highlight'];

/** With the technique that usually comes next. */
export function newStep(before: readonly RecipeStep[], stamps: Stamps): RecipeStep {
  const last = before.at(-1)?.technique ?? 'Prime';
  const next =
    last === 'Prime' || USUAL_ORDER.includes(last) ? USUAL_ORDER[USUAL_ORDER.indexOf(last) + 1] : '';
  return { id: stamps.newId(), technique: next ?? '', paints: [], note: '' };
}

export function newPart(stamps: Stamps): RecipePart {
  return { id: stamps.newId(), name: '', steps: [newStep([], stamps)] };
}

export function newRecipe(name: string, library: Records & Stamps, parts = [newPart(library)]): Recipe {
  return {
    kind: 'recipe',
    id: library.newId(),
    name: freeName(name, library.all('recipe')),
    notes: '',
    parts,
  };
}

export function duplicateRecipe(recipe: Recipe, library: Records & Stamps): Making {
  const twin = { ...recipe, id: library.newId(), name: freeName(recipe.name, library.all('recipe')) };
  return { id: twin.id, change: { label: `Duplicate ${nameOf(recipe)}`, put: [twin], remove: [] } };
}

/** The items with one of them, known by its id, in place of what it was. */
export function replacing<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  return items.map((each) => (each.id === item.id ? item : each));
}

const isAmong = (paints: readonly Swatch[], paint: Swatch): boolean =>
  paints.some((each) => keyOf(each) === keyOf(paint));

/** The recipes that use a paint, and where in each: "Coat (wash), Musket (wash)". */
export function placesOf(paint: Swatch, recipes: readonly Recipe[]): { recipe: Recipe; where: string }[] {
  return recipes.flatMap((recipe) => {
    const places = recipe.parts.flatMap(({ name, steps }) =>
      steps
        .filter(({ paints }) => isAmong(paints, paint))
        .map(({ technique }) =>
          name && technique ? `${name} (${technique.toLowerCase()})` : name || technique,
        ),
    );
    return places.length > 0 ? { recipe, where: [...new Set(places)].filter(Boolean).join(', ') } : [];
  });
}

/** The same recipe, if it does not use the old paint. */
export function withPaintReplaced(recipe: Recipe, old: Swatch, paint: Swatch): Recipe {
  if (!isAmong(paintsIn(recipe), old)) return recipe;
  const swapped = (step: RecipeStep): RecipeStep => ({
    ...step,
    paints: distinctPaints(step.paints.map((used) => (keyOf(used) === keyOf(old) ? swatchOf(paint) : used))),
  });
  return { ...recipe, parts: recipe.parts.map((part) => ({ ...part, steps: part.steps.map(swapped) })) };
}
