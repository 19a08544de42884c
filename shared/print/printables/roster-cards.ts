import { deckOf } from '../deck';
import type { Card } from '../job';
import { cardsContent, type Choices, type PrintableKind } from './printable';

export const rosterCards: PrintableKind = ({ armies }) => {
  if (armies.every(({ units }) => units.length === 0)) return [];
  const cards = (merge: boolean, copies?: Choices['copies']): Card[] =>
    armies.flatMap((army) => deckOf(army, merge, copies));
  return [
    {
      id: 'cards',
      label: 'Roster cards',
      blurb: 'A card for each, with all that is needed to play.',
      cards,
      content: ({ settings, copies }) => cardsContent(cards(settings.merge, copies), copies),
    },
  ];
};
