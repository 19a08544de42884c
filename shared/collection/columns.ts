import { z } from 'zod';
import { InputError } from '../base/input-error';
import { quote } from '../base/words';
import { readCount } from '../base/numbers';
import { readTypedDate } from '../files/sheets/dates';
import type { Setting } from '../records/settings';
import {
  OWNERSHIP_LABELS,
  OWNERSHIPS,
  ownField,
  quantityOf,
  TEXT_FIELDS,
  TEXT_LABELS,
  type Entry,
  type TextField,
} from './entry';
import { OWN_FIELD } from './facets';
import { plus, withPainted, withQuantity } from './painting';
import { readTags, showTags } from './sheets/cell-lists';
import { readOwnership } from './sheets/stage-words';
import { readMoney, showDate, showMoney } from './show';
import { paintedOf, type Stage } from './stages';

/** One thing about an entry, as text that can be shown, copied, typed and pasted. */
export interface Column {
  id: string;
  label: string;
  /** Only numbers can be totalled. `long` text has several lines. */
  holds: 'text' | 'long' | 'count' | 'money' | 'date';
  text(entry: Entry): string;
  /** Empty text and no number sort last. */
  sortBy(entry: Entry): string | number | undefined;
  /** Throws an `InputError` for text that it cannot read. Empty text clears it. */
  write(entry: Entry, text: string): Entry;
}

export interface ColumnContext {
  stages: readonly Stage[];
  ownFields: readonly string[];
  currency: string;
}

/** The ids of the table's columns after the name. Until the user chooses, it is null. */
export const SHOWN_COLUMNS: Setting<string[] | null> = {
  id: 'collection-columns',
  schema: z.array(z.string()).nullable(),
  initial: null,
};

const USUAL = ['quantity', 'painted', 'army', 'period', 'scale', 'maker', 'location', 'price'];

export function shownColumns(all: readonly Column[], chosen: readonly string[] | null): Column[] {
  const ids = chosen ?? [...USUAL, ...all.map(({ id }) => id).filter((id) => id.startsWith(OWN_FIELD))];
  return [...new Set(['name', ...ids])].flatMap((id) => all.find((column) => column.id === id) ?? []);
}

/** A field lasts for as long as an entry has it or the table shows it. */
export function ownFieldsOf(entries: readonly Entry[], chosen: readonly string[] | null): string[] {
  const names = new Set<string>();
  for (const { fields } of entries) if (fields) for (const name in fields) names.add(name);
  for (const id of chosen ?? []) if (id.startsWith(OWN_FIELD)) names.add(id.slice(OWN_FIELD.length));
  return [...names];
}

function refuse(text: string, wanted: string): never {
  throw new InputError(`${quote(text)} is not ${wanted}.`);
}

function textual(id: string, label: string, text: Column['text'], write: Column['write']): Column {
  return { id, label, holds: 'text', text, sortBy: text, write };
}

function count(
  id: string,
  label: string,
  read: (entry: Entry) => number,
  set: (entry: Entry, figures: number) => Entry,
): Column {
  return {
    id,
    label,
    holds: 'count',
    text: (entry) => String(read(entry)),
    sortBy: read,
    write: (entry, text) =>
      set(entry, readCount(text || '0', null) ?? refuse(text, 'a number of figures, such as 24')),
  };
}

function textField(field: TextField): Column {
  const write: Column['write'] = (entry, text) => ({ ...entry, [field]: text || undefined });
  const column = textual(field, TEXT_LABELS[field], (entry) => entry[field] ?? '', write);
  return field === 'notes' || field === 'recipe' ? { ...column, holds: 'long' } : column;
}

function own(name: string): Column {
  return textual(
    OWN_FIELD + name,
    name,
    (entry) => ownField(entry, name),
    (entry, text) => {
      const fields = { ...entry.fields, [name]: text };
      if (!text) delete fields[name];
      return { ...entry, fields: Object.keys(fields).length > 0 ? fields : undefined };
    },
  );
}

const NAME = textual(
  'name',
  'Name',
  ({ name }) => name,
  (entry, name) => {
    if (!name) throw new InputError('An entry needs a name.');
    return { ...entry, name };
  },
);

const OWNERSHIP = textual(
  'ownership',
  'Ownership',
  ({ ownership }) => OWNERSHIP_LABELS[ownership],
  (entry, text) => {
    const begun = OWNERSHIPS.find((it) => OWNERSHIP_LABELS[it].toLowerCase().startsWith(text.toLowerCase()));
    const ownership = begun ?? readOwnership(text) ?? refuse(text, 'owned, wished for, on order or sold');
    return { ...entry, ownership };
  },
);

const TAGS = textual(
  'tags',
  'Tags',
  ({ tags }) => (tags ? showTags(tags) : ''),
  (entry, text) => ({ ...entry, tags: readTags(text).length > 0 ? readTags(text) : undefined }),
);

export function allColumns({ stages, ownFields, currency }: ColumnContext): Column[] {
  const price: Column = {
    id: 'price',
    label: 'Price',
    holds: 'money',
    text: ({ price }) => (price === undefined ? '' : showMoney(price, currency)),
    sortBy: ({ price }) => price,
    write(entry, text) {
      const read = (): number =>
        readMoney(text, currency) ?? refuse(text, `a price, such as ${showMoney(12.5, '')}`);
      return { ...entry, price: text ? read() : undefined };
    },
  };
  const bought: Column = {
    id: 'bought',
    label: 'Bought',
    holds: 'date',
    text: ({ bought }) => (bought ? showDate(bought) : ''),
    sortBy: ({ bought }) => bought,
    write(entry, text) {
      const read = (): string =>
        readTypedDate(text) ?? refuse(text, 'a date, such as 14 Mar 2021, Mar 2021 or 2021');
      return { ...entry, bought: text ? read() : undefined };
    },
  };
  const atStages = stages.map(({ id, name }) => {
    const read = ({ counts }: Entry): number => counts[id] ?? 0;
    return count(`stage:${id}`, `At ${name}`, read, (entry, figures) => ({
      ...entry,
      counts: plus(entry.counts, id, figures - read(entry)),
    }));
  });
  return [
    NAME,
    count('quantity', 'Figures', quantityOf, (entry, figures) => withQuantity(entry, figures, stages)),
    count(
      'painted',
      'Painted',
      (entry) => paintedOf(entry, stages),
      (entry, figures) => withPainted(entry, figures, stages),
    ),
    ...atStages,
    OWNERSHIP,
    ...TEXT_FIELDS.map(textField).filter(({ holds }) => holds === 'text'),
    price,
    bought,
    TAGS,
    ...ownFields.map(own),
    ...TEXT_FIELDS.map(textField).filter(({ holds }) => holds === 'long'),
  ];
}

/** What a column of text most often holds, to offer as it is typed. */
export function commonValues(entries: readonly Entry[], column: Column): string[] {
  if (column === OWNERSHIP) return Object.values(OWNERSHIP_LABELS);
  if (column.holds !== 'text' || column === NAME) return [];
  const uses = new Map<string, number>();
  for (const text of entries.map(column.text)) if (text) uses.set(text, (uses.get(text) ?? 0) + 1);
  return [...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!).slice(0, 200);
}
