import { nameOf } from '../base/names';
import type { Deck, OpponentPart, SoloContents, Table } from './records';
import { measured } from './shipped/measured';
import { signed } from './words';

/** A table to read, on screen or on paper. */
export interface InCells {
  title: string;
  head: string[];
  rows: string[][];
}

export function tableInCells(table: Table): InCells {
  const { dice, columns, rows } = table;
  const asFirst = `As ${columns[0]?.trim() || 'the first column'}.`;
  return {
    title: nameOf(table),
    head: [dice, ...(columns.length > 0 ? columns : ['Result'])],
    rows: rows.map(({ roll, cells }) => [
      roll.replace(/(?<=\d)-(?=\d)/g, '–'),
      ...Array.from(
        { length: Math.max(columns.length, 1) },
        (_, at) => measured(cells[at] ?? '').trim() || (at > 0 ? asFirst : ''),
      ),
    ]),
  };
}

export function deckInCells(deck: Deck): InCells {
  return {
    title: nameOf(deck),
    head: ['Copies', 'Card', 'What happens'],
    rows: deck.cards.map(({ copies, name, text, shuffles }) => [
      String(copies),
      name,
      measured(text) + (shuffles ? ' The deck is then shuffled.' : ''),
    ]),
  };
}

export const LOSERS: Record<Exclude<OpponentPart<'factors'>['when'], 'asked'>, string> = {
  unit: 'the unit has lost',
  army: 'its army has lost',
  enemy: 'the other side has lost',
};

/** All that an opponent is, apart from its reaction tables. */
export function opponentTables({ tempers, factors, situations, troops, tables }: SoloContents): InCells[] {
  const tableName = (id: string): string => nameOf(tables.find((each) => each.id === id) ?? { name: 'None' });
  return [
    {
      title: 'The general’s temper',
      head: [`D${tempers.length}`, 'Temper, which modifies every order'],
      rows: tempers.map((each, at) => [
        String(at + 1),
        `${nameOf(each)}, ${signed(each.plus)}. ${each.text}`,
      ]),
    },
    {
      title: 'Factors',
      head: ['Modifier', 'Each that applies is added to the roll for an order'],
      rows: factors.map((each) => [
        signed(each.plus),
        each.when === 'asked'
          ? nameOf(each)
          : `${nameOf(each)} (${LOSERS[each.when]} ${each.share}% or more)`,
      ]),
    },
    {
      title: 'Situations',
      head: ['Key', 'Roll on the table for the one that fits the unit best'],
      rows: situations.map((each, at) => [
        String(at + 1),
        tableName(each.table) === nameOf(each) ? nameOf(each) : `${nameOf(each)}: ${tableName(each.table)}`,
      ]),
    },
    {
      title: 'Kinds of troops',
      head: ['Troops', 'Each reads the column of its name, and is known by these words'],
      rows: troops.map((each, at) => [
        nameOf(each),
        [each.words.trim(), at === 0 && 'any that is of no other kind'].filter(Boolean).join(', '),
      ]),
    },
  ].filter(({ rows }) => rows.length > 0);
}
