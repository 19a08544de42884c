import type { Army } from '../armies/records';
import { counted } from '../base/counted';
import { nameOf } from '../base/names';
import type { Entry } from '../collection/entry';
import type { Change } from '../records/changes';
import type { Records } from '../records/records';
import type { Recipe } from './records';

/** What can have a recipe. */
export type Painted = Entry | Army;

/** Gives them a recipe, or with none takes theirs away. */
export function setRecipe(things: readonly Painted[], recipe: Recipe | undefined): Change {
  const whose = things.length === 1 ? nameOf(things[0]!) : counted(things.length, ['entry', 'entries']);
  return {
    label: recipe ? `Use ${nameOf(recipe)} for ${whose}` : `Take the recipe from ${whose}`,
    put: things.map((thing) => ({ ...thing, recipeId: recipe?.id })),
    remove: [],
  };
}

export function paintedWith({ id }: Recipe, records: Records): Painted[] {
  return [...records.all('army'), ...records.all('entry')].filter(({ recipeId }) => recipeId === id);
}

const entryIdsOf = ({ units }: Army): string[] =>
  units.flatMap(({ links = [] }) => links.map(({ entryId }) => entryId));

/** An entry's own recipe, or else that of the first army in which it stands that has one. */
export function recipeFor(thing: Painted, records: Records): { recipe: Recipe; army?: Army } | undefined {
  const own = records.get('recipe', thing.recipeId ?? '');
  if (own || thing.kind === 'army') return own && { recipe: own };
  const army = records.all('army').find((each) => each.recipeId && entryIdsOf(each).includes(thing.id));
  return army && { recipe: records.get('recipe', army.recipeId!)!, army };
}

/** Those of armies and entries, each once, and none that is in the bin. */
export function recipesOf(things: readonly Painted[], records: Records): Recipe[] {
  const ids = new Set(things.map(({ recipeId }) => recipeId));
  return records.all('recipe').filter(({ id }) => ids.has(id));
}

/** Its own, and those of the entries that stand for its units. */
export function recipesOfArmy(army: Army, records: Records): Recipe[] {
  return recipesOf([army, ...entryIdsOf(army).flatMap((id) => records.get('entry', id) ?? [])], records);
}
