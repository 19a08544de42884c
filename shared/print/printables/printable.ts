import type { Change } from '../../records/changes';
import type { Card, Content } from '../job';
import type { PrintSettings } from '../settings';
import type { Subject } from '../subject';

export interface Choices {
  settings: PrintSettings;
  /** How many of a card to print, by its id. None leaves it out. */
  copies(cardId: string): number;
}

/** Something that can be printed about a subject. */
export interface Printable {
  id: string;
  label: string;
  blurb: string;
  /** The id of a printable whose place it takes, where a subject has this and not that. */
  standsFor?: string;
  /** Why there is nothing to print, and what to do about it, if that is so. */
  lacking?(): string | undefined;
  /** The settings that it decides for itself. */
  fixed?: Partial<PrintSettings>;
  /** If it is made of cards, those from which the user chooses. */
  cards?(settings: PrintSettings): Card[];
  content(choices: Choices): Content;
  /** What changes in the library when it is printed or saved. */
  whenPrinted?(): Change;
}

export function cardsContent(cards: Card[], copies: Choices['copies']): Content {
  const counted = cards.map((card) => ({ ...card, copies: copies(card.id) }));
  return { layout: 'cards', cards: counted.filter((card) => card.copies > 0 || card.sheet) };
}

/** Gives the printables of one kind that a subject has: often one, and none where it has nothing to show. */
export type PrintableKind = (subject: Subject) => Printable[];
