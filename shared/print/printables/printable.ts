import type { Content } from '../job';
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
  content(choices: Choices): Content;
}

/** Gives the printables of one kind that a subject has: often one, and none where it has nothing to show. */
export type PrintableKind = (subject: Subject) => Printable[];
