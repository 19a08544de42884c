import { expect, test } from 'vitest';
import { entriesOn, sheetOf } from '#shared/events/sheets';
import { eventOf } from '../support/events';

// A stored result counts only where its two sides meet, so a change to any of these would lose results in a library.

const drawOf = (event) =>
  event.view().rounds.map(({ bouts }) => bouts.map(({ id, sides }) => `${id}:${sides.join('v')}`).join(' '));

test('a sheet is read and written as it was stored', () => {
  const bouts =
    '[[0,0,3,[[1,2,5,3,77],[0,1,9,1,null,{"score":[2,7]}]]],[1,1,4,[[2,3,12,0,null,{"gameId":"g"}]]],[2,2,null,[]]]';
  const sheet = { kind: 'boutSheet', id: 'e-1-0', eventId: 'e', round: 1, bouts, games: ['g'] };
  expect(entriesOn(sheet).map(({ sides, fights }) => [sides, ...fights])).toEqual([
    [
      [0, 3],
      { how: 'fought', winner: null, at: 5, down: [true, true], seed: 77 },
      { how: 'typed', winner: 1, at: 9, down: [true, false], score: [2, 7] },
    ],
    [[1, 4], { how: 'played', at: 12, down: [false, false], gameId: 'g' }],
    [[2, null]],
  ]);
  expect(sheetOf('e', entriesOn(sheet))).toEqual(sheet);
});

test('a double knockout is drawn as it was, and its coins fall as they did', () => {
  const event = eventOf('double', 11);
  event.playOn(() => null);
  expect(drawOf(event)).toMatchInlineSnapshot(`
    [
      "0-1:7v8 0-5:6v9 0-7:5v10",
      "1-0:0v7 1-1:3v4 1-2:1v6 1-3:2v10",
      "2-0:2v8 2-2:4v9 2-3:0v5",
      "3-0:8v6 3-1:4v0",
      "4-0:7v3 4-1:1v10",
      "5-0:1v8 5-1:7v4",
      "6-0:1v7",
      "7-0:3v10",
      "8-0:10v1",
      "9-0:3v10",
      "10-0:3v10",
    ]
  `);
});

test('a league is scheduled as it was', () => {
  expect(drawOf(eventOf('league', 4, { meetings: 2 }))).toMatchInlineSnapshot(`
    [
      "0-0:2v3 0-1:1v0",
      "1-0:3v1 1-1:0v2",
      "2-0:0v3 2-1:2v1",
      "3-0:3v2 3-1:0v1",
      "4-0:1v3 4-1:2v0",
      "5-0:3v0 5-1:1v2",
    ]
  `);
  expect(drawOf(eventOf('league', 5))).toMatchInlineSnapshot(`
    [
      "0-0:3v0 0-1:1v2",
      "1-0:2v4 1-1:0v1",
      "2-0:1v3 2-1:4v0",
      "3-0:0v2 3-1:3v4",
      "4-0:4v1 4-1:2v3",
    ]
  `);
});
