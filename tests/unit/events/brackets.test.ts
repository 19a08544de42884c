import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '#shared/dice/roller';
import { disturbedBy } from '#shared/events/disturbance';
import { enterResult, swapEntrants } from '#shared/events/edits';
import { dropEntrant, reinstateEntrant } from '#shared/events/entrants';
import { titleChances } from '#shared/events/title-chances';
import { outcomeInWords, progressInWords, sideName } from '#shared/events/words';
import { eventOf, sidesIn } from '../support/events';
import { fuzzing, seeds } from '../support/fuzzing';

const ids = (bouts) => bouts.map(({ id }) => id);

test('byes go to the top seeds, who meet last', () => {
  const event = eventOf('knockout', 5);
  const view = event.view();
  expect(view.rounds.map(({ name, byes }) => [name, byes])).toEqual([
    ['Quarter-finals', [0, 1, 2]],
    ['Semi-finals', []],
    ['Final', []],
  ]);
  expect(sideName(view, view.bouts.get('2-0'), 1)).toBe('Winner of Semi-finals, bout 2');
  expect(() => event.enter('2-0', 0)).toThrow('must wait');
  event.playOn();
  expect(event.view().rounds.map((round) => sidesIn(round).join(' '))).toEqual(['3,4', '0,3 1,2', '0,1']);
  expect(event.view().standings.map((row) => `${row.place} ${progressInWords(event.view(), row)}`)).toEqual([
    '1 Champion',
    '2 Out in the final',
    '3 Out in the semi-finals',
    '3 Out in the semi-finals',
    '5 Out in the quarter-finals',
  ]);
});

test('the grand final is played again only if the unbeaten finalist loses it', () => {
  const event = eventOf('double', 4);
  event.playOn();
  const final = event.view().rounds.at(-1);
  expect([final.name, event.view().champion]).toEqual(['Grand final', 0]);
  event.enter(final.bouts[0].id, 1);
  expect(event.view()).toMatchObject({ champion: null, next: { sides: [0, 1] } });
  event.playOn(() => 1);
  expect([event.view().rounds.at(-1).name, event.view().champion]).toEqual(['Deciding final', 1]);
});

test("those who fall from the winners' second round do not meet their first opponents at once", () => {
  const event = eventOf('double', 16);
  event.playOn();
  const early = event.view().rounds.slice(0, 4).flatMap(sidesIn);
  expect(new Set(early.map((sides) => sides.toSorted().join())).size).toBe(early.length);
});

test('a draw is fought again, and after three a coin decides, either way', () => {
  const champions = new Set();
  for (const seed of seeds(10)) {
    const event = eventOf('knockout', 2, { seed });
    const words = [1, 2, 3].map(
      () => (event.enter('0-0', null), outcomeInWords(event.view(), event.view().bouts.get('0-0'))),
    );
    expect(words).toEqual([
      'To be fought again, after 1 draw',
      'To be fought again, after 2 draws',
      `E${event.view().champion + 1} wins on a coin, after 3 draws`,
    ]);
    champions.add(event.view().champion);
  }
  expect(champions.size).toBe(2);
});

test('a wrong result is put right, and only the results that hung on it are lost', () => {
  const event = eventOf('knockout', 8);
  event.playOn();
  const lostBy = (result) =>
    ids(disturbedBy(event.view(), enterResult(event.view(), '0-1', result, event.library)).lost);
  expect(lostBy({ winner: 0, score: [3, 1] })).toEqual([]);
  expect(lostBy({ winner: 1 })).toEqual(['1-0', '2-0']);
  event.enter('0-1', 1);
  event.enter('0-1', 0);
  expect(event.view()).toMatchObject({ decided: 5, next: { id: '1-0' } });
});

test('a drop-out gives walkovers, and a reinstatement takes them back', () => {
  const event = eventOf('knockout', 4);
  const drop = dropEntrant(event.view(), 0);
  expect(ids(disturbedBy(event.view(), drop).walkovers)).toEqual(['0-0']);
  event.apply(drop);
  event.playOn();
  const { lost, reopened } = disturbedBy(event.view(), reinstateEntrant(event.view(), 0));
  expect([ids(lost), ids(reopened)]).toEqual([['1-0'], ['0-0']]);
});

test('two entrants change places in the draw, and keep their seeds', () => {
  const event = eventOf('knockout', 4);
  event.apply(swapEntrants(event.view(), 3, 1));
  expect(sidesIn(event.view().rounds[0]).join(' ')).toBe('0,1 3,2');
  expect(event.view().names).toEqual(['E1', 'E2', 'E3', 'E4']);
});

/** Enters every result that the next fight could have, and so on to the end. A coin goes each way half the time. */
function bruteForce(event, odds) {
  const { next, champion, names } = event.view();
  if (!next) return names.map((_, entrant) => Number(entrant === champion));
  const { win, draw } = odds[next.sides[0]][next.sides[1]];
  const coin = next.fights.length === 2 ? draw / 2 : 0;
  const ways = [
    [0, win + coin],
    [1, 1 - win - draw + coin],
    [null, draw - 2 * coin],
  ].filter(([, chance]) => chance > 0);
  const totals = names.map(() => 0);
  for (const [winner, chance] of ways) {
    const undo = event.enter(next.id, winner);
    bruteForce(event, odds).forEach((title, entrant) => (totals[entrant] += chance * title));
    event.library.revert(undo);
  }
  return totals;
}

test('title chances match brute force, with results, draws and drop-outs', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), (size, seed) => {
      const [event, draw] = [eventOf('knockout', size), seeded(seed)];
      const pairing = () =>
        draw(0, 2) === 0 ? { win: draw(0, 4) / 8, draw: draw(1, 4) / 8 } : { win: draw(0, 8) / 8, draw: 0 };
      const odds = Array.from({ length: size }, () => Array.from({ length: size }, pairing));
      let results = draw(0, size);
      event.playOn(
        () => [0, 1, null][draw(0, 2)],
        () => results-- > 0 || event.view().total - event.view().decided > 5,
      );
      for (let drops = draw(-2, 2); drops > 0; drops--)
        event.apply(dropEntrant(event.view(), draw(0, size - 1)));
      expect(titleChances(event.view(), odds)).toEqual(
        bruteForce(event, odds).map((chance) => expect.closeTo(chance, 12)),
      );
    }),
    fuzzing(40),
  );
});

test('two who can only draw have half a chance each', () => {
  const stuck = { win: 0, draw: 1 };
  expect(
    titleChances(eventOf('knockout', 2).view(), [
      [null, stuck],
      [stuck, null],
    ]),
  ).toEqual([0.5, 0.5]);
});
