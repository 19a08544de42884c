import { expect, test } from 'vitest';
import { figuresByStage, largestOf, ranked, sharesOf } from '#shared/collection/breakdown';
import { likeliestSpan, periodsOf, timelineOf } from '#shared/collection/timeline';
import { passes } from '#shared/collection/view';
import { stages } from '../support/collection';

const TODAY = '2025-02-10';
const entry = (name, counts, more = {}) => ({
  kind: 'entry',
  id: name,
  name,
  ownership: 'owned',
  counts,
  ...more,
});
const move = (on, from, to, count) => ({ on, from, to, count });
const entries = [
  entry(
    'Line',
    { primed: 16, painted: 8 },
    {
      army: 'French',
      location: 'Box 10',
      bought: '2024-03-31',
      price: 20,
      moves: [move('2024-12-01', 'unpainted', 'primed', 21), move('2025-01-05', 'primed', 'painted', 5)],
    },
  ),
  entry('Guard', { painted: 12 }, { army: 'French', location: 'Box 9', price: 9.5 }),
  entry(
    'Legion',
    { unpainted: 40, painted: 2 },
    {
      army: 'Roman',
      location: 'Box 9',
      bought: '2022',
      price: 30,
      moves: [move('2022', null, 'painted', 2)],
    },
  ),
  entry('Oddments', { unpainted: 100 }, { bought: '2024-02-29' }),
];
const timeline = timelineOf(entries, stages);
const active = (span) =>
  periodsOf(timeline, span, TODAY)
    .filter(({ dates }) => dates.length > 0)
    .map(({ label, bought, painted, spent }) => [label, bought, painted, spent]);

test('armies are ranked by size, with the figures of no army last', () => {
  expect(ranked(sharesOf(entries, 'army', stages))).toMatchObject([
    { label: 'Roman', figures: 42, painted: 2 },
    { label: 'French', figures: 36, painted: 20 },
    { label: 'Not given', figures: 100, painted: 0 },
  ]);
  expect(sharesOf(entries, 'scale', stages)).toEqual([]);
});

test('boxes come in the order of their numbers, each with its largest entries', () => {
  const boxes = sharesOf(entries, 'location', stages);
  expect(boxes.map(({ label }) => label)).toEqual(['Box 9', 'Box 10', 'Not given']);
  expect(largestOf(boxes[0].entries, 1)).toMatchObject([{ name: 'Legion' }]);
});

test('only the stages that have figures are drawn', () => {
  expect(figuresByStage(entries, stages).map(({ id, figures }) => [id, figures])).toEqual([
    ['unpainted', 140],
    ['primed', 16],
    ['painted', 22],
  ]);
});

test('figures with no date are in no month, and priming is not painting', () => {
  expect(timeline.undated).toEqual({ bought: 12, painted: 15, spent: 9.5, supplies: 0 });
  expect(active('recent')).toEqual([
    ['Mar 2024', 24, 0, 20],
    ['Jan 2025', 0, 5, 0],
  ]);
});

test('a year holds its months, and what is dated by the year alone', () => {
  expect(
    periodsOf(timeline, 'years', TODAY).map(({ label, bought, painted }) => [label, bought, painted]),
  ).toEqual([
    ['2022', 42, 2],
    ['2023', 0, 0],
    ['2024', 124, 0],
    ['2025', 0, 5],
  ]);
  expect(active('2022')).toEqual([['2022, month unknown', 42, 2, 30]]);
});

test("a column's dates find the entries that it counts", () => {
  const [first, , third, last] = periodsOf(timeline, 'years', TODAY);
  const found = (filter) => entries.filter(passes(filter, stages)).map(({ name }) => name);
  expect(found({ bought: third.dates })).toEqual(['Line', 'Oddments']);
  expect(found({ paintedIn: first.dates })).toEqual(['Legion']);
  expect(found({ paintedIn: last.dates })).toEqual(['Line']);
});

test('the chart opens on a time in which something happened', () => {
  expect(likeliestSpan(timeline, TODAY)).toBe('recent');
  expect(likeliestSpan(timeline, '2030-01-01')).toBe('years');
  expect(likeliestSpan(timelineOf([entries[2]], stages), TODAY)).toBe('2022');
});

test('a mistyped year does not bring two centuries with it', () => {
  const strays = timelineOf([entries[2], entry('Old Guard', { painted: 1 }, { bought: '1815' })], stages);
  expect(periodsOf(strays, 'years', TODAY).map(({ label }) => label)).toEqual(['1815', '2022']);
});
