import { expect, test } from 'vitest';
import { copyCells, pasteBlock, readBlock, setCells } from '#shared/collection/cells';
import { ownFieldsOf, SHOWN_COLUMNS } from '#shared/collection/columns';
import { fieldName, renameField } from '#shared/collection/own-fields';
import { datePainting } from '#shared/collection/painting';
import { readSetting, settingRecord } from '#shared/records/settings';
import { column, columns, libraryOf, stages } from '../support/collection';
import { entry } from '../support/library';

const line = entry('Line', { counts: { unpainted: 10, primed: 6, painted: 8 } });
const typed = (id, text) => setCells([line], [[column(id), text]]).put[0];
const paste = (text, entries, ...ids) =>
  pasteBlock(readBlock(text), entries, ids.map(column), stages, libraryOf()).put;

test.each([
  ['quantity', '30', { unpainted: 16, primed: 6, painted: 8 }],
  ['quantity', '12', { primed: 4, painted: 8 }],
  ['quantity', '', {}],
  ['painted', '16', { unpainted: 8, painted: 16 }],
  ['painted', '2', { unpainted: 16, primed: 6, painted: 2 }],
  ['stage:primed', '0', { unpainted: 10, painted: 8 }],
])('%s typed as "%s" corrects the counts, and dates nothing', (id, text, counts) => {
  expect(typed(id, text)).toEqual({ ...line, counts });
});

test.each([
  ['price', '£1,200.50', { price: 1200.5 }],
  ['price', '12,50', { price: 12.5 }],
  ['bought', '1/2/2024', { bought: '2024-02-01' }],
  ['bought', 'March 2021', { bought: '2021-03' }],
  ['ownership', 'w', { ownership: 'wished' }],
  ['ownership', 'ordered', { ownership: 'ordered' }],
  ['tags', 'a, b; a', { tags: ['a', 'b'] }],
  ['code', ' 007 ', { code: '007' }],
  ['field:constructor', 'Me', { fields: { constructor: 'Me' } }],
])('%s reads "%s"', (id, text, values) => {
  expect(typed(id, text)).toEqual({ ...line, ...values });
});

test.each([
  ['name', ' ', 'Name of Line: An entry needs a name.'],
  ['quantity', '-2', 'Figures of Line: "-2" is not a number of figures'],
  ['painted', '25', 'It has only 24 figures'],
  ['bought', '31/2/2024', 'is not a date'],
  ['ownership', 'lost', 'is not owned, wished for, on order or sold'],
])('%s refuses "%s"', (id, text, message) => {
  expect(() => typed(id, text)).toThrow(message);
});

test('a cell left as it was makes no change', () => {
  expect(typed('quantity', '24')).toBeUndefined();
});

test('a copied row, pasted over another, makes it the same', () => {
  const more = {
    name: '=1+1',
    notes: 'Two\n"lines"\there',
    price: 1200,
    bought: '2021-03-14',
    tags: ['a, b', 'c'],
  };
  const source = { ...line, ...more, ownership: 'sold', fields: { Sculptor: 'Ann' } };
  const clipboard = copyCells([source], columns);
  expect(clipboard).toMatch(/^'=1\+1\t24\t8\t/);
  const [pasted] = paste(clipboard, [entry('Other', { army: 'Gone' })], ...columns.map(({ id }) => id));
  expect(pasted).toEqual({ ...source, id: 'Other' });
});

test('rows pasted past the end become entries', () => {
  const put = paste(
    'Foot\t20\t20\r\n\t\t\r\n"Ginger" Smith\t5\t6\r\n',
    [line],
    'name',
    'painted',
    'quantity',
  );
  expect(put.map(({ id, name, counts }) => [id, name, counts])).toEqual([
    ['Line', 'Foot', { painted: 20 }],
    ['new-1', '"Ginger" Smith', { unpainted: 1, painted: 5 }],
  ]);
});

test('a paste that would lose something is refused whole', () => {
  expect(() => paste('a\tb', [line], 'army')).toThrow('past the last column');
  expect(() => paste('a\nb', [line], 'army')).toThrow('Pasted row 2 would be a new entry, but has no name');
  expect(() => paste('A\t1\nB\tlots', [line], 'name', 'quantity')).toThrow('Figures of pasted row 2: "lots"');
});

test('a field of the user’s own is renamed and deleted everywhere, the bin included', () => {
  const fields = { Sculptor: 'Ann' };
  const library = libraryOf(
    entry('a', { fields }),
    entry('b', { fields, deletedAt: 'then' }),
    settingRecord(SHOWN_COLUMNS, ['field:Sculptor']),
  );
  library.save(renameField('Sculptor', 'Artist', library));
  expect(library.get('entry', 'b').fields).toEqual({ Artist: 'Ann' });
  expect(readSetting(library, SHOWN_COLUMNS)).toEqual(['field:Artist']);
  library.save(renameField('Artist', null, library));
  expect(ownFieldsOf(library.all('entry'), readSetting(library, SHOWN_COLUMNS))).toEqual([]);
  expect(() => fieldName(' maker ', columns)).toThrow('already a column');
});

test('a total that is pasted beside the count at a stage is kept', () => {
  const [added] = paste('Guard\t24\t8', [], 'name', 'quantity', 'stage:primed');
  expect(added.counts).toEqual({ unpainted: 16, primed: 8 });
  const [changed] = paste('24\t12', [line], 'quantity', 'stage:painted');
  expect(changed.counts).toEqual({ unpainted: 6, primed: 6, painted: 12 });
});

test('painting that was typed in a cell can be dated afterwards', () => {
  const on = '2030-06-15';
  const after = typed('painted', '16');
  expect(datePainting(line, after, on, stages).put).toEqual([
    {
      ...after,
      moves: [
        { on, from: 'unpainted', to: 'painted', count: 2 },
        { on, from: 'primed', to: 'painted', count: 6 },
      ],
    },
  ]);
});
