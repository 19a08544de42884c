import { expect, test } from 'vitest';
import { dropEntrant } from '#shared/events/entrants';
import { resultByHand } from '#shared/events/scores';
import { crossTable, standingsTable } from '#shared/events/tables';
import { eventOf } from '../support/events';

const pointsOf = (event, entrant) => event.view().standings.find((row) => row.entrant === entrant).points;

test('a Swiss bye counts once its round has begun, and not before', () => {
  const event = eventOf('swiss', 9);
  expect(event.view().standings.map(({ points }) => points)).toEqual(Array(9).fill(0));
  event.view().rounds[0].bouts.forEach(({ id }, slot) => event.enter(id, 0, [slot === 3 ? 20 : 5, 0]));
  const { byes, bouts } = event.view().rounds[1];
  expect(byes).toEqual([7]);
  expect(standingsTable(event.view()).rows.at(-1).slice(0, 7)).toEqual(['9', 'E8', '0', '0', '0', '1', '0']);
  expect(pointsOf(event, 8)).toBe(1);
  event.enter(bouts[0].id, 0);
  expect(pointsOf(event, 7)).toBe(1);
});

test('walkovers in a league count round by round', () => {
  const event = eventOf('league', 4);
  event.apply(dropEntrant(event.view(), 3));
  const total = () => event.view().standings.reduce((sum, { points }) => sum + points, 0);
  const marks = () =>
    crossTable(event.view())
      .rows.flat()
      .filter((mark) => mark === '1').length;
  expect([total(), marks()]).toEqual([0, 0]);
  event.enter(event.view().next.id, 0);
  expect([total(), marks()]).toEqual([2, 2]);
  event.playOn();
  expect([total(), marks()]).toEqual([6, 6]);
});

test.each([
  ['a winner with no score', 1, undefined, 1],
  ['a winner on a level score', 0, [10, 10], 0],
  ['a winner with the lower score', 1, [12, 3], 1],
  ['a draw on unequal scores', null, [11, 9], null],
  ['the higher score', 0, [12, 3], undefined],
])('the result chosen by hand, after %s', (_, winner, score, kept) => {
  const event = eventOf('league', 2);
  expect(resultByHand(event.view().bouts.get('0-0'))).toBeUndefined();
  event.enter('0-0', winner, score);
  expect(resultByHand(event.view().bouts.get('0-0'))).toBe(kept);
});
