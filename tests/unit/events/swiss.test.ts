import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '#shared/dice/roller';
import { disturbedBy } from '#shared/events/disturbance';
import { enterResult, pairAgain, swapEntrants } from '#shared/events/edits';
import { dropEntrant, reinstateEntrant } from '#shared/events/entrants';
import { roundsToMeetAll } from '#shared/events/league';
import { changeSettings } from '#shared/events/settings';
import { standingsOf } from '#shared/events/standings';
import { pairRound } from '#shared/events/swiss-pairing';
import { pairsOf } from '#shared/rules/pairings';
import { eventOf, sidesIn } from '../support/events';
import { fuzzing } from '../support/fuzzing';

const keyOf = (pair) => pair.toSorted().join();

/** Every way to pair these, with null for the bye. */
function* matchings([first, ...rest]) {
  if (first === undefined) return yield [];
  for (const other of rest) {
    for (const more of matchings(rest.filter((each) => each !== other))) yield [[first, other], ...more];
  }
}

test('the first round sets the top half against the bottom half, and the lowest seed has the bye', () => {
  const [round] = eventOf('swiss', 7).view().rounds;
  expect([sidesIn(round).join(' '), round.byes]).toEqual(['0,3 1,4 2,5', [6]]);
});

test('a round has the fewest rematches, then the lowest bye, then the nearest points, as trying every pairing shows', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 9 }),
      fc.nat(),
      fc.integer({ min: 0, max: 8 }),
      (size, seed, density) => {
        const draw = seeded(seed);
        const points = Array.from({ length: size }, () => draw(0, 8) / 2).sort((a, b) => b - a);
        const field = points.map((points, entrant) => ({ entrant, points, byes: Number(draw(0, 2) === 0) }));
        const met = pairsOf([...field.keys()]).filter(() => draw(0, 9) < density);
        const keys = new Set(met.map(keyOf));
        const faultsOf = (pairings) => {
          const bye = pairings.find(([, b]) => b === null)?.[0];
          const pairs = pairings.filter(([, b]) => b !== null);
          const gaps = pairs.reduce((sum, [a, b]) => sum + (2 * (points[a] - points[b])) ** 2, 0);
          const rematches = pairs.filter((pair) => keys.has(keyOf(pair))).length;
          return (field[bye]?.byes ?? 0) * 1e9 + rematches * 1e6 + (size - (bye ?? 0)) * 1e3 + gaps;
        };
        const all = [...matchings(size % 2 ? [...field.keys(), null] : [...field.keys()])];
        expect(faultsOf(pairRound(field, met))).toBe(Math.min(...all.map(faultsOf)));
      },
    ),
    fuzzing(150),
  );
});

test('nobody has two byes, and each goes to the lowest placed who has had none', () => {
  for (const size of [3, 9, 15, 33]) {
    const [event, draw] = [eventOf('swiss', size), seeded(size)];
    event.playOn(() => draw(0, 1));
    const { rounds, event: record } = event.view();
    const due = rounds.map((_, index) =>
      standingsOf(record, rounds.slice(0, index)).findLast(({ byes }) => byes === 0),
    );
    expect(rounds.map(({ byes }) => byes)).toEqual(due.map(({ entrant }) => [entrant]));
  }
});

test.each([4, 5, 6, 7, 8, 10, 19, 20])(
  '%i entrants never pair themselves into a corner, even over all the rounds possible',
  (size) => {
    for (let seed = 0; seed < (size > 10 ? 3 : 15); seed++) {
      const [event, draw] = [eventOf('swiss', size, { rounds: roundsToMeetAll(size) }), seeded(seed)];
      event.playOn(() => [0, 1, null][draw(0, 2)]);
      expect(new Set(event.view().rounds.flatMap(sidesIn).map(keyOf)).size).toBe((size * (size - 1)) / 2);
    }
  },
);

test('a correction pairs the next round afresh until it has begun, and afterwards disturbs nothing', () => {
  const event = eventOf('swiss', 8);
  event.playOn(undefined, ({ round }) => round === 0);
  const correction = () =>
    disturbedBy(event.view(), enterResult(event.view(), '0-0', { winner: 1 }, event.library));
  expect(correction().repaired.flatMap(({ before }) => before.sides)).toContain(0);
  event.enter('1-1', 0);
  expect(correction()).toMatchObject({ lost: [], repaired: [] });

  event.enter('0-0', 1);
  const { lost, after } = disturbedBy(event.view(), pairAgain(event.view(), 1));
  expect(lost.map(({ id }) => id)).toEqual(['1-1']);
  expect(sidesIn(after.rounds[1]).slice(0, 2).flat().sort()).toEqual([1, 2, 3, 4]);
});

test('a swap by hand can move the bye, and loses only the results of the two', () => {
  const event = eventOf('swiss', 5);
  event.enter('0-0', 0);
  const change = swapEntrants(event.view(), 3, 4);
  expect(disturbedBy(event.view(), change)).toMatchObject({
    lost: [],
    repaired: [{ after: { sides: [1, 4] } }],
  });
  event.apply(change);
  expect(event.view().rounds[0].byes).toEqual([3]);
  expect(disturbedBy(event.view(), swapEntrants(event.view(), 0, 1)).lost).toMatchObject([{ id: '0-0' }]);
});

test('one who drops out gives up the present bout, misses later rounds, and can come back', () => {
  const event = eventOf('swiss', 8);
  event.enter('0-0', 0);
  event.apply(dropEntrant(event.view(), 1));
  expect(event.view().bouts.get('0-1').outcome).toEqual({ winner: 1, by: 'walkover' });
  event.playOn(undefined, ({ round }) => round < 2);
  expect(sidesIn(event.view().rounds[1]).flat()).not.toContain(1);
  event.apply(reinstateEntrant(event.view(), 1));
  expect(event.view().next.round).toBe(2);
  expect(sidesIn(event.view().rounds[2]).flat()).toContain(1);
});

test.each([2, 3, 5])('%i who drop out before anything is played leave a round of walkovers', (size) => {
  const event = eventOf('swiss', size);
  for (let entrant = 1; entrant < size; entrant++) event.apply(dropEntrant(event.view(), entrant));
  expect(event.view()).toMatchObject({ finished: true, champion: 0, decided: Math.floor(size / 2) });
  event.apply(dropEntrant(event.view(), 0));
  expect(event.view()).toMatchObject({ finished: true, champion: null, decided: Math.floor(size / 2) });
  for (const entrant of [0, 1]) event.apply(reinstateEntrant(event.view(), entrant));
  expect(event.view().next.sides).toEqual([0, 1]);
});

test('a finished event can be given another round', () => {
  const event = eventOf('swiss', 8);
  event.playOn();
  event.apply(changeSettings(event.view(), { ...event.view().event, rounds: 4 }));
  expect(event.view()).toMatchObject({ finished: false, decided: 12, total: 16 });
  expect(() => changeSettings(event.view(), { ...event.view().event, rounds: 8 })).toThrow('from 1 to 7');
});
