import { counted } from '../../base/counted';
import { nameOf } from '../../base/names';
import { paintsIn } from '../../paints/needs';
import type { Recipe } from '../../paints/records';
import { originOf, PAINTS } from '../../paints/swatch';
import type { Card } from '../job';
import { toPrint } from '../stock';
import { HOUSE_COLOUR } from '../subject';
import { cardsContent, type PrintableKind } from './printable';

/** Four fit a sheet of A4 or of Letter. */
const CARD = { width: 95, height: 127 };

function cardOf(recipe: Recipe): Card {
  const { id, notes, photos = [] } = recipe;
  const used = paintsIn(recipe);
  const parts = recipe.parts.map(({ name, steps }) => ({
    name,
    steps: steps
      .filter(({ technique, paints, note }) => paints.length > 0 || (technique + note).trim())
      .map(({ technique, paints, note }) => ({
        technique,
        paints: paints.map((paint) => ({
          name: nameOf(paint),
          origin: originOf(paint),
          colour: paint.colour,
        })),
        note,
      })),
  }));
  return {
    id,
    face: {
      name: nameOf(recipe),
      subtitle: 'Paint recipe',
      cost: counted(used.length, PAINTS),
      flags: [],
      stats: [],
      tables: [],
      rules: notes.trim() ? [{ term: 'Notes', text: notes, source: 'author' }] : [],
      tracks: [],
    },
    recipe: parts.filter(({ steps }) => steps.length > 0),
    army: '',
    rules: '',
    colour: used.find(({ colour }) => colour)?.colour ?? HOUSE_COLOUR,
    photo: photos[0] && toPrint(photos[0]),
  };
}

export const recipeCards: PrintableKind = ({ recipes = [] }) => {
  if (recipes.length === 0) return [];
  const cards = (): Card[] => recipes.map(cardOf);
  return [
    {
      id: 'recipes',
      label: 'Recipe cards',
      blurb: `A card of ${CARD.width} × ${CARD.height} mm for each paint recipe, with its paints in colour.`,
      fixed: { size: 'own', ownSize: CARD, sides: 'fronts', merge: false, sharedRules: false },
      cards,
      content: ({ copies }) => cardsContent(cards(), copies),
    },
  ];
};
