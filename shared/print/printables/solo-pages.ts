import { nameOf } from '../../base/names';
import { numberedTokens } from '../../rules/aids';
import { hasOpponent } from '../../solo/opponent';
import type { Deck, SoloSet } from '../../solo/records';
import { opponentTables, tableInCells } from '../../solo/reference';
import { measured } from '../../solo/shipped/measured';
import type { Block, Card } from '../job';
import { HOUSE_COLOUR } from '../subject';
import { cardsContent, type Printable, type PrintableKind } from './printable';

const MARKERS = 24;
/** More letters than this do not fit a card in large type. */
const LONG_TEXT = 200;

function tablesOf(set: SoloSet): Printable {
  const shown = [...(hasOpponent(set) ? opponentTables(set) : []), ...set.tables.map(tableInCells)];
  const blocks = shown.map((table): Block => {
    const [first, ...rest] = table.head;
    const shares = [first === 'Modifier' || first === 'Troops' ? 2 : 1, ...rest.map(() => 9 / rest.length)];
    return { type: 'table', ...table, shares, striped: true };
  });
  return {
    id: 'tables',
    label: 'Tables',
    blurb: hasOpponent(set) ? 'Every table, and how the opponent uses them.' : 'Every table of the set.',
    content: () => ({
      layout: 'documents',
      documents: [
        {
          title: nameOf(set),
          subtitle: 'Solo play',
          facts: [],
          columns: shown.some(({ head }) => head.length > 2) ? 1 : 2,
          onePage: false,
          blocks: [...(set.text.trim() ? [{ type: 'paragraph', text: set.text } as const] : []), ...blocks],
        },
      ],
    }),
  };
}

function deckOf(deck: Deck, place: number): Printable {
  const cards = (): Card[] =>
    deck.cards.flatMap((card) =>
      Array.from({ length: card.copies }, (_, copy) => ({
        id: `${deck.id}/${card.id}/${copy}`,
        face: {
          name: card.name.trim() || nameOf(deck),
          subtitle: nameOf(deck),
          cost: null,
          flags: [],
          stats: [],
          tables: [],
          rules: [measured(card.text), card.shuffles ? 'Then shuffle the whole deck.' : '']
            .filter((text) => text.trim())
            .map((text) => ({ term: '', text, source: 'author' as const })),
          tracks: [],
        },
        chance: card.text.length < LONG_TEXT,
        army: '',
        colour: HOUSE_COLOUR,
      })),
    );
  return {
    id: `deck-${place + 1}`,
    label: `Cards: ${nameOf(deck)}`,
    blurb: 'The whole deck, with every copy of each card.',
    // A back with a card's name on it would give the card away.
    fixed: { sides: 'fronts', merge: false, sharedRules: false },
    cards,
    content: ({ copies }) => cardsContent(cards(), copies),
  };
}

const markers: Printable = {
  id: 'markers',
  label: 'Hidden markers',
  blurb: `Markers numbered from 1 to ${MARKERS}, to stand for units that have not been spotted.`,
  content: () => ({ layout: 'pieces', pieces: numberedTokens(MARKERS, 'hidden', HOUSE_COLOUR) }),
};

export const soloPages: PrintableKind = ({ solo }) =>
  solo
    ? [
        ...(solo.tables.length > 0 ? [tablesOf(solo)] : []),
        ...solo.decks.flatMap((deck, place) => (deck.cards.length > 0 ? deckOf(deck, place) : [])),
        markers,
      ]
    : [];
