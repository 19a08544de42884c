import { expect, test } from 'vitest';
import { newPiece, stretched, tidied } from '#shared/table/layouts/edits';
import { fairBoard } from '#shared/table/layouts/fair';
import { extentOf, isFair, piece, SMALL_TABLE, standApart } from '#shared/table/layouts/pieces';
import { SAMPLE_LAYOUTS } from '#shared/table/layouts/samples';
import { boardSchema, pieceSchema } from '#shared/table/terrain';

const generated = Array.from({ length: 100 }, (_, seed) => fairBoard(seed));
const boards = [...generated, ...SAMPLE_LAYOUTS.map(({ board }) => board)];

test('every table, ours or generated, can be stored and is the same from both edges', () => {
  for (const board of boards) {
    expect(boardSchema.parse(board)).toEqual(board);
    expect(isFair(board)).toBe(true);
  }
});

test('a piece with no twin is unfair, unless it is at the centre', () => {
  const tableWith = (...terrain) => ({ width: 24, depth: 24, terrain });
  expect(isFair(tableWith(piece('wall', 12, 12, 4, 0.4, 30)))).toBe(true);
  expect(isFair(tableWith(piece('wall', 12, 8, 4, 0.4)))).toBe(false);
  expect(isFair(tableWith(piece('wall', 12, 8, 4, 0.4), piece('hedge', 12, 16, 4, 0.4)))).toBe(false);
  expect(isFair(tableWith(piece('wall', 5, 8, 4, 0.4, 15), piece('wall', 19, 16, 4, 0.4, 195)))).toBe(true);
});

test('terrain stays on the table and out of the deployment zones', () => {
  for (const { left, right, top, bottom } of boards.flatMap(({ terrain }) => terrain.map(extentOf))) {
    expect(Math.min(left, 24 - right, top - 3, 21 - bottom)).toBeGreaterThanOrEqual(0);
  }
});

test('a generated table is well filled, and a base can pass between any two pieces', () => {
  for (const { terrain } of generated) {
    expect(terrain.length).toBeGreaterThanOrEqual(7);
    const pairs = terrain.flatMap((one, index) => terrain.slice(0, index).map((other) => [one, other]));
    expect(pairs.filter(([one, other]) => !standApart(one, other, 1))).toEqual([]);
  }
});

test('a seed always gives the same table, and each seed another', () => {
  expect(fairBoard(1).terrain.slice(0, 2)).toMatchInlineSnapshot(`
    [
      {
        "depth": 2.5,
        "kind": "building",
        "turn": 165,
        "width": 3,
        "x": 12,
        "y": 12,
      },
      {
        "depth": 4,
        "kind": "hill",
        "turn": 0,
        "width": 4.5,
        "x": 3.5,
        "y": 9.5,
      },
    ]
  `);
  expect(new Set(generated.map((board) => JSON.stringify(board))).size).toBe(generated.length);
});

test('pulling an edge leaves the opposite one where it was, however the piece is turned', () => {
  const wall = piece('wall', 10, 10, 4, 0.4, 90);
  expect(extentOf(stretched(wall, 'width', 1, { x: 3, y: 15 }))).toMatchObject({ top: 8, bottom: 15 });
  expect(extentOf(stretched(wall, 'width', -1, { x: 10, y: 20 }))).toMatchObject({ top: 11.7, bottom: 12 });
});

test('no edit gives a piece that cannot be stored', () => {
  const wild = tidied(piece('hill', -5, 99, -1, 500, -15), SMALL_TABLE);
  expect(wild).toEqual(piece('hill', 0, 24, 0.3, 24, 345));
  expect(pieceSchema.parse(wild)).toEqual(wild);
});

test('a new piece is put down clear of the others', () => {
  const { board } = SAMPLE_LAYOUTS[0];
  const added = newPiece('building', board);
  expect(board.terrain.filter((other) => !standApart(added, other, 0))).toEqual([]);
});
