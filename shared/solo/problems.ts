import { nameOf } from '../base/names';
import { quote, some } from '../base/words';
import { isSameName, linksIn } from './links';
import { MOST_FINDINGS } from './lookup';
import type { Deck, SoloContents, Table } from './records';
import { claimsOn } from './tables/reading';
import { readRolls, totalsInWords } from './tables/rolls';
import { faultInDice } from './throws';

function gapsAndOverlaps(table: Table): string[] {
  const claims = claimsOn(table);
  const possible = claims.map(({ total }) => total);
  const listed = (is: (rows: number) => boolean): string =>
    some(
      totalsInWords(
        claims.filter(({ rows }) => is(rows.length)).map(({ total }) => total),
        possible,
      ),
      8,
    );
  const [gaps, overlaps] = [listed((rows) => rows === 0), listed((rows) => rows > 1)];
  return [
    gaps && `No row has ${gaps}, which ${table.dice} can give.`,
    overlaps && `More than one row has ${overlaps}. The first of them is used.`,
  ].filter(Boolean);
}

/** What is wrong with a table's numbers. */
export function problemsInRolls(table: Table): string[] {
  if (table.rows.length === 0) return [];
  const unread = table.rows.flatMap(({ roll }, at) => (readRolls(roll) ? [] : at + 1));
  const fault = faultInDice(table.dice);
  return [
    ...(unread.length > 0
      ? [
          `The roll of ${unread.length > 1 ? 'rows' : 'row'} ${some(unread)} cannot be read. Write it as 4, 1-3 or 6+.`,
        ]
      : []),
    ...(fault ? [fault] : gapsAndOverlaps(table)),
  ];
}

const textsOf = (part: Table | Deck): string[] =>
  'rows' in part
    ? part.rows.flatMap(({ cells }) => cells.filter((cell, at) => at === 0 || cell.trim()))
    : part.cards.map(({ text }) => text);

/** The tables from which every result leads on to another such. A deck runs out, and so always ends. */
function endless(set: SoloContents): Set<Table> {
  const leads = new Map(
    set.tables.map((table) => [
      table,
      textsOf(table).map((text) =>
        linksIn(text, set).flatMap((link) => (link.is === 'table' ? link.table : [])),
      ),
    ]),
  );
  const left = new Set(set.tables.filter(({ rows }) => rows.length > 0));
  for (let size = -1; size !== left.size;) {
    size = left.size;
    for (const table of left)
      if (leads.get(table)!.some((next) => next.every((each) => !left.has(each)))) left.delete(table);
  }
  return left;
}

/** What is wrong with a table or a deck of a set, a sentence each. None of it stops the rest from being used. */
export function problemsOf(part: Table | Deck, set: SoloContents): string[] {
  const unknown = textsOf(part)
    .flatMap((text) => linksIn(text, set))
    .flatMap((link) => (link.is === 'unknown' ? quote(link.name) : []));
  const twin = [...set.tables, ...set.decks].find(({ name }) => isSameName(name, part.name));
  return [
    ...('rows' in part ? problemsInRolls(part) : []),
    unknown.length > 0 && `This set has no table or deck called ${some([...new Set(unknown)])}.`,
    twin &&
      twin.id !== part.id &&
      `Another is called ${quote(nameOf(part))} too, and square brackets lead to that one.`,
    'rows' in part &&
      endless(set).has(part) &&
      `Every row leads on to tables that never end. A roll stops after ${MOST_FINDINGS} results.`,
  ].filter((problem) => typeof problem === 'string');
}

export function problemsOfOpponent({ situations, tables, troops }: SoloContents): string[] {
  const used = situations.map(({ table }) => tables.find(({ id }) => id === table));
  const hasColumn = (name: string): boolean =>
    used.some((table) => table?.columns.some((column) => isSameName(column, name)));
  return [
    ...situations
      .filter((_, at) => !used[at])
      .map((each) => `${quote(nameOf(each))} has no table to roll on.`),
    ...troops
      .filter(({ name }, at) => at > 0 && !hasColumn(name))
      .map(
        (each) =>
          `No situation’s table has a column called ${quote(nameOf(each))}, so those troops read the first.`,
      ),
  ];
}
