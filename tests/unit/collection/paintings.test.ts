import { expect, test } from 'vitest';
import { moveFigures, removeMove, withPainted } from '#shared/collection/painting';
import { timelineOf } from '#shared/collection/timeline';
import { stages } from '../support/collection';
import { entry } from '../support/library';

const move = (it, on, from, to, count) => moveFigures(it, { on, from, to, count }, stages).put[0];
const paint = (it, on, count) => move(it, on, 'unpainted', 'painted', count);
const march = paint(entry('Line', { counts: { unpainted: 20 } }), '2030-03-01', 10);

function chartOf(it) {
  const { dated, undated } = timelineOf([it], stages);
  return {
    ...Object.fromEntries([...dated].map(([month, { painted }]) => [month, painted])),
    undated: undated.painted,
  };
}

test('a corrected count comes off the latest month', () => {
  const april = paint(march, '2030-04-01', 5);
  expect(chartOf(withPainted(april, 12, stages))).toEqual({ '2030-03': 10, '2030-04': 2, undated: 0 });
  expect(chartOf(withPainted(april, 1, stages))).toEqual({ '2030-03': 1, undated: 0 });
});

test('a correction is not charged to painting that comes after it', () => {
  const april = paint(withPainted(march, 1, stages), '2030-04-01', 9);
  expect(chartOf(april)).toEqual({ '2030-03': 1, '2030-04': 9, undated: 0 });
});

test('figures that are moved back and painted again count once', () => {
  const again = paint(move(march, '2030-03-02', 'painted', 'unpainted', 4), '2030-05-01', 4);
  expect(chartOf(again)).toEqual({ '2030-03': 6, '2030-05': 4, undated: 0 });
});

test('a line of history is removed alone, and the figures stay where they are', () => {
  const twice = paint(march, '2030-03-01', 10);
  const [once] = removeMove(twice, twice.moves[1]).put;
  expect(once).toEqual({ ...twice, moves: march.moves });
  expect(chartOf(once)).toEqual({ '2030-03': 10, undated: 10 });
  expect(() => removeMove(once, { ...once.moves[0], count: 3 })).toThrow('no longer in the history');
});
