import { deckOf } from '../deck';
import type { PrintableKind } from './printable';

export const rosterCards: PrintableKind = ({ armies }) => {
  if (armies.every(({ units }) => units.length === 0)) return [];
  return [
    {
      id: 'cards',
      label: 'Roster cards',
      blurb: 'A card for each, with all that is needed to play.',
      content: ({ settings, copies }) => ({
        layout: 'cards',
        cards: armies
          .flatMap((army) => deckOf(army, settings.merge))
          .map((card) => ({ ...card, copies: copies(card.id) }))
          .filter((card) => card.copies > 0),
      }),
    },
  ];
};
