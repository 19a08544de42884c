import { datasheetDeck, hasDatasheets } from '../datasheets/deck';
import { deckOf } from '../deck';
import type { Card } from '../job';
import type { PrintSettings } from '../settings';
import type { PrintedArmy } from '../subject';
import { cardsContent, type Choices, type PrintableKind } from './printable';

export function cardsOf(armies: PrintedArmy[], settings: PrintSettings, copies?: Choices['copies']): Card[] {
  return armies.flatMap((army) =>
    hasDatasheets(army) ? datasheetDeck(army, settings, copies) : deckOf(army, settings.merge, copies),
  );
}

export const rosterCards: PrintableKind = ({ armies }) => {
  if (armies.every(({ units }) => units.length === 0)) return [];
  return [
    {
      id: 'cards',
      label: 'Roster cards',
      blurb: 'A card for each, with all that is needed to play.',
      cards: (settings) => cardsOf(armies, settings),
      content: ({ settings, copies }) => cardsContent(cardsOf(armies, settings, copies), copies),
    },
  ];
};
