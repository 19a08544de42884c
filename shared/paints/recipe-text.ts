import { nameOf } from '../base/names';
import { fold } from '../base/words';
import type { Entry } from '../collection/entry';
import type { Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { candidatesFor, choose } from './identify';
import type { PaintList } from './list';
import { newRecipe } from './recipes';
import type { RecipePart, RecipeStep, Swatch } from './records';
import { distinctPaints, swatchOf } from './swatch';

const TECHNIQUE_WORDS: [technique: string, words: RegExp][] = [
  ['Prime', /\b(primer?d?|undercoat(ed)?)\b/i],
  ['Edge highlight', /\bedge(d| highlight(s|ed)?)?\b/i],
  ['Drybrush', /\bdry.?brush(ed)?\b/i],
  ['Highlight', /\bhighlight(s|ed)?\b/i],
  ['Wash', /\b(wash(ed)?|shaded?)\b/i],
  ['Glaze', /\bglazed?\b/i],
  ['Layer', /\blayer(ed)?\b/i],
  ['Contrast', /\bcontrast\b/i],
  ['Varnish', /\bvarnish(ed)?\b/i],
  ['Basecoat', /\bbase( ?coat(ed)?)?\b/i],
];

const BETWEEN_STEPS = /[,;]|\.(?!\d)|-*>|→|\bthen\b/i;
const FILLER = /\b(a|an|the|and|with|in|of)\b|[^\p{L}\p{N}]/giu;
const LONGEST_NAME = 6;

type FindPaint = (name: string) => Swatch | undefined;

/** The rack settles which "Dark Blue" is meant. Off the rack, a name must be one brand's, and no everyday word. */
function paintFinder(records: Records, list: PaintList): FindPaint {
  const owned = new Map(records.all('paint').map((paint) => [fold(paint.name), paint]));
  return (name) => {
    if (owned.has(fold(name))) return owned.get(fold(name));
    const isName = name.includes(' ') || /^\p{Lu}.{7}|^\d\d\.\d{3}$/u.test(name);
    if (!isName || name.includes('(')) return undefined;
    return choose(candidatesFor({ name, brand: '', range: '', code: '' }, list)).paint;
  };
}

/** The clause stays as the note, unless its technique and paints say all of it. */
function stepOf(clause: string, findPaint: FindPaint): Omit<RecipeStep, 'id'> {
  const words = clause.split(/\s+/);
  const [paints, rest]: [Swatch[], string[]] = [[], []];
  for (let at = 0; at < words.length; at++) {
    let length = Math.min(LONGEST_NAME, words.length - at);
    const paintOf = (): Swatch | undefined => findPaint(words.slice(at, at + length).join(' '));
    const isTechnique = TECHNIQUE_WORDS.some(([, sign]) => sign.test(words[at]!));
    while (length > 0 && (isTechnique || !paintOf())) length--;
    if (length === 0) rest.push(words[at]!);
    else paints.push(swatchOf(paintOf()!));
    at += Math.max(0, length - 1);
  }
  const [technique = '', sign = ''] = TECHNIQUE_WORDS.find(([, sign]) => sign.test(rest.join(' '))) ?? [];
  const unsaid = rest.join(' ').replace(sign, '').replace(FILLER, '');
  return { technique, paints: distinctPaints(paints), note: unsaid ? clause : '' };
}

/** A line such as "Coats: dark blue, then a black wash" is a part. One with no such heading goes on with the last. */
function partsOf(text: string, findPaint: FindPaint, stamps: Stamps): RecipePart[] {
  const parts: RecipePart[] = [];
  for (const line of text.split(/\n|(?<=[.;])\s+(?=[\p{L} ]{1,40}:)/u)) {
    const [, heading, rest] = /^\s*(?:[-*•]\s|\d+[.)]\s)?(?:(\p{L}[\p{L} &/'’-]{0,39}):)?(.*)$/su.exec(line)!;
    // "Wash: Nuln Oil" is a step, but "Base: sand" is the figure's base.
    const isStep =
      TECHNIQUE_WORDS.some(([, sign]) => heading?.replace(sign, '') === '') && fold(heading!) !== 'base';
    if ((heading && !isStep) || parts.length === 0)
      parts.push({ id: stamps.newId(), name: isStep ? '' : (heading?.trim() ?? ''), steps: [] });
    const clauses = (isStep ? `${heading} ${rest}` : rest!).split(BETWEEN_STEPS).map((each) => each.trim());
    for (const clause of clauses.filter((each) => each.replace(FILLER, '')))
      parts.at(-1)!.steps.push({ id: stamps.newId(), ...stepOf(clause, findPaint) });
  }
  return parts;
}

/** Makes a recipe of an entry's text, for it and for every entry with the same text and no recipe. The text stays. */
export function recipeFromText(entry: Entry, list: PaintList, library: Records & Stamps): Making {
  const text = entry.recipe ?? '';
  const recipe = newRecipe(nameOf(entry), library, partsOf(text, paintFinder(library, list), library));
  const alike = library
    .all('entry')
    .filter(
      ({ id, recipeId, recipe }) => id === entry.id || (!recipeId && recipe && fold(recipe) === fold(text)),
    );
  const put = [recipe, ...alike.map((each) => ({ ...each, recipeId: recipe.id }))];
  return { id: recipe.id, change: { label: `Make a recipe for ${nameOf(entry)}`, put, remove: [] } };
}
