import { InputError } from '../base/input-error';
import { freeName } from '../base/names';
import { renamed } from './links';
import { MOST, type Card, type Deck, type OwnSoloSet, type Row, type Table } from './records';
import { claimsOn } from './tables/reading';
import { readRolls } from './tables/rolls';

const NEW_TABLE = 'New table';

const freeIn = (set: OwnSoloSet, name: string): string => freeName(name, [...set.tables, ...set.decks]);

export function addTable(set: OwnSoloSet, id: string, newId: () => string): OwnSoloSet {
  const rows = ['1-2', '3-4', '5-6'].map((roll) => ({ id: newId(), roll, cells: [''] }));
  return {
    ...set,
    tables: [...set.tables, { id, name: freeIn(set, NEW_TABLE), dice: 'D6', columns: [], rows }],
  };
}

export function addDeck(set: OwnSoloSet, id: string): OwnSoloSet {
  return { ...set, decks: [...set.decks, { id, name: freeIn(set, 'New deck'), cards: [] }] };
}

/** Puts a table or a deck in place of the one with its id. */
export function withPart(set: OwnSoloSet, part: Table | Deck): OwnSoloSet {
  return 'rows' in part
    ? { ...set, tables: set.tables.map((table) => (table.id === part.id ? part : table)) }
    : { ...set, decks: set.decks.map((deck) => (deck.id === part.id ? part : deck)) };
}

export function withoutPart(set: OwnSoloSet, id: string): OwnSoloSet {
  return {
    ...set,
    tables: set.tables.filter((table) => table.id !== id),
    decks: set.decks.filter((deck) => deck.id !== id),
    situations: set.situations.map((each) => (each.table === id ? { ...each, table: '' } : each)),
  };
}

/** The pasted title is taken only by a table that has not been given a name. */
export function withPastedTable(set: OwnSoloSet, pasted: Table): OwnSoloSet {
  const { name } = set.tables.find(({ id }) => id === pasted.id)!;
  const filled = withPart(set, { ...pasted, name });
  const isUnnamed = !name.trim() || name.startsWith(NEW_TABLE);
  return isUnnamed && pasted.name ? renamed(filled, pasted.id, pasted.name) : filled;
}

export function withCards(deck: Deck, cards: readonly Card[]): Deck {
  const all = [...deck.cards, ...cards];
  if (all.length > MOST.cards)
    throw new InputError(`The deck would have ${all.length} different cards, and the most is ${MOST.cards}.`);
  return { ...deck, cards: all };
}

/** An empty row, for the first total that has none, or else for the one after the last. */
export function nextRow(table: Table, id: string): Row {
  const last = readRolls(table.rows.at(-1)?.roll ?? '')?.at(-1)!.to ?? 0;
  const total = claimsOn(table).find(({ rows }) => rows.length === 0)?.total ?? last + 1;
  return { id, roll: Number.isFinite(total) ? String(total) : '', cells: [''] };
}

export function withColumn(table: Table): Table {
  const columns = table.columns.length > 0 ? table.columns : ['Result'];
  return { ...table, columns: [...columns, `Column ${columns.length + 1}`] };
}

export function withoutColumn(table: Table, column: number): Table {
  const columns = table.columns.toSpliced(column, 1);
  const rows = table.rows.map((row) => ({ ...row, cells: row.cells.toSpliced(column, 1) }));
  return { ...table, columns: columns.length > 1 ? columns : [], rows };
}
