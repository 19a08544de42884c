import { fold } from '../../base/words';
import type { Deck, OpponentPart, Table } from '../records';

// The shipped sets are written with these, which give every part an id from its name or its place.

const idOf = (name: string): string => fold(name).replaceAll(' ', '-');

export function table(name: string, dice: string, rows: string[][], columns: string[] = []): Table {
  const width = Math.max(columns.length, 1);
  return {
    id: idOf(name),
    name,
    dice,
    columns,
    rows: rows.map(([roll, ...cells], at) => ({
      id: `row-${at + 1}`,
      roll: roll!,
      cells: Array.from({ length: width }, (_, column) => cells[column] ?? ''),
    })),
  };
}

/** Its last card shuffles it. */
export function deck(name: string, cards: [copies: number, name: string, text: string][]): Deck {
  return {
    id: idOf(name),
    name,
    cards: cards.map(([copies, name, text], at) => ({
      id: idOf(name),
      name,
      text,
      copies,
      shuffles: at === cards.length - 1,
    })),
  };
}

export function temper(name: string, plus: number, text: string): OpponentPart<'tempers'> {
  return { id: idOf(name), name, plus, text };
}

export function troops(name: string, words: string): OpponentPart<'troops'> {
  return { id: idOf(name), name, words };
}

/** Its table has the same name. */
export function situation(name: string, words = ''): OpponentPart<'situations'> {
  return { id: idOf(name), name, table: idOf(name), words };
}

type Factor = OpponentPart<'factors'>;

export function factor(name: string, plus: number, when: Factor['when'] = 'asked', share = 50): Factor {
  return { id: idOf(name), name, plus, when, share };
}
