import { fold } from '../base/words';
import type { Deck, SoloContents, Table } from './records';
import { isDice } from './throws';

/** What some words in square brackets stand for. */
type Link =
  | { is: 'table'; table: Table }
  | { is: 'deck'; deck: Deck }
  | { is: 'dice'; dice: string }
  | { is: 'unknown'; name: string };

const BRACKETS = /\[([^[\]]{1,80})\]/;

const keyOf = (name: string): string => fold(name) || name.trim();

function linkTo(name: string, { tables, decks }: SoloContents): Link {
  const key = keyOf(name);
  const table = tables.find((each) => keyOf(each.name) === key);
  if (table) return { is: 'table', table };
  const deck = decks.find((each) => keyOf(each.name) === key);
  if (deck) return { is: 'deck', deck };
  return isDice(name) ? { is: 'dice', dice: name } : { is: 'unknown', name };
}

/** A row's or a card's text, in pieces. Those that stood in brackets have a link. */
export function piecesOf(text: string, set: SoloContents): { words: string; link?: Link }[] {
  return text.split(BRACKETS).map((words, at) => (at % 2 ? { words, link: linkTo(words, set) } : { words }));
}

export function linksIn(text: string, set: SoloContents): Link[] {
  return piecesOf(text, set).flatMap(({ link }) => link ?? []);
}

/** The set with a table or a deck renamed, and all that led to it leading there still. */
export function renamed<Set extends SoloContents>(set: Set, id: string, name: string): Set {
  const mend = (text: string): string =>
    piecesOf(text, set)
      .map(({ words, link }) => {
        if (!link) return words;
        const target = link.is === 'table' ? link.table : link.is === 'deck' ? link.deck : null;
        return `[${target?.id === id && name.trim() ? name : words}]`;
      })
      .join('');
  const named = <Part extends Table | Deck>(part: Part): Part => (part.id === id ? { ...part, name } : part);
  return {
    ...set,
    tables: set.tables.map((table) => ({
      ...named(table),
      rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(mend) })),
    })),
    decks: set.decks.map((deck) => ({
      ...named(deck),
      cards: deck.cards.map((card) => ({ ...card, text: mend(card.text) })),
    })),
  };
}

/** Whether a link could tell this name from another's. */
export const isSameName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);
