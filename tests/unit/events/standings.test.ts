import { expect, test } from 'vitest';
import { disturbedBy } from '#shared/events/disturbance';
import { swapEntrants } from '#shared/events/edits';
import { dropEntrant } from '#shared/events/entrants';
import { crossTable, standingsTable } from '#shared/events/tables';
import { eventOf, sidesIn } from '../support/events';

/** Enters `[a, b, a's score, b's score]` for each of a league's bouts. */
function leagueWith(size, results) {
  const event = eventOf('league', size);
  for (const [a, b, ...score] of results) {
    const { id, sides } = [...event.view().bouts.values()].find(
      ({ sides }) => sides.includes(a) && sides.includes(b),
    );
    const [first, second] = sides[0] === a ? score : score.toReversed();
    event.enter(id, first === second ? null : Number(second > first), [first, second]);
  }
  return event;
}

const lines = ({ head, rows }) => [head, ...rows].map((row) => row.join('|'));
const order = (event) => event.view().standings.map(({ entrant }) => entrant);

test('a league is ordered by points, and then head to head', () => {
  const event = leagueWith(4, [
    [1, 0, 1, 0],
    [0, 2, 9, 0],
    [0, 3, 9, 0],
    [1, 2, 1, 0],
    [3, 1, 1, 0],
    [2, 3, 2, 2],
  ]);
  expect(lines(standingsTable(event.view()))).toEqual([
    'Place|Entrant|Points|Won|Drawn|Lost|Head to head|Beaten|Margin|Seed',
    '1|E2|2|2|0|1|1|2½|1|2',
    '2|E1|2|2|0|1|0|2|17|1',
    '3|E4|1½|1|1|1|0|2¼|−8|4',
    '4|E3|½|0|1|2|0|¾|−10|3',
  ]);
  expect(lines(crossTable(event.view()))[3]).toBe('3. E4|1|0|×|½');
  event.apply(dropEntrant(event.view(), 1));
  expect([order(event), event.view().champion]).toEqual([[0, 3, 2, 1], 0]);
});

test('three who beat each other are parted by their scores, and failing that by seed', () => {
  expect(
    order(
      leagueWith(3, [
        [0, 1, 1, 0],
        [1, 2, 2, 0],
        [2, 0, 5, 0],
      ]),
    ),
  ).toEqual([2, 1, 0]);
  expect(
    order(
      leagueWith(3, [
        [1, 0, 1, 0],
        [2, 1, 1, 0],
        [0, 2, 1, 0],
      ]),
    ),
  ).toEqual([0, 1, 2]);
});

test("in Swiss a bye is a point, and the opponents' points break a tie", () => {
  const event = eventOf('swiss', 5, { rounds: 2 });
  event.playOn();
  const { standings, rounds } = event.view();
  const pointsOf = (entrant) => standings.find((row) => row.entrant === entrant).points;
  for (const { entrant, points, wins, byes, tieBreaks } of standings) {
    const opponents = rounds
      .flatMap(sidesIn)
      .filter((sides) => sides.includes(entrant))
      .flat()
      .filter((other) => other !== entrant);
    expect([points, tieBreaks[0]]).toEqual([
      wins + byes,
      opponents.reduce((sum, other) => sum + pointsOf(other), 0),
    ]);
  }
  const keys = standings.map(({ points, tieBreaks }) => points * 100 + tieBreaks[0]);
  expect(keys).toEqual(keys.toSorted((a, b) => b - a));
});

test('pairs that meet twice change ends', () => {
  const pairs = eventOf('league', 5, { meetings: 2 }).view().rounds.flatMap(sidesIn);
  expect([pairs.length, new Set(pairs.map(String)).size]).toEqual([20, 20]);
});

test("a swap in a league's schedule loses no result", () => {
  const event = eventOf('league', 6, { meetings: 2 });
  event.playOn(undefined, ({ round }) => round < 7);
  const { lost, after } = disturbedBy(event.view(), swapEntrants(event.view(), 0, 4));
  expect([lost, after.standings]).toEqual([[], event.view().standings]);
  expect(sidesIn(after.rounds[0])).not.toEqual(sidesIn(event.view().rounds[0]));
});
