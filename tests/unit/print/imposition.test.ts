import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardGrid, imposeSheet, leavesOf } from '#shared/print/imposition';
import { packParts, partsOf } from '#shared/print/packing';
import { MARGIN, PAPERS } from '#shared/rules/paper';
import { settingsWith } from '../support/printing';

const anySettings = fc
  .record({
    paper: fc.constantFrom('a4', 'letter'),
    size: fc.constantFrom('standard', 'tarot', 'index', 'a6', 'own'),
    ownSize: fc.record({
      width: fc.integer({ min: 40, max: 195 }),
      height: fc.integer({ min: 55, max: 265 }),
    }),
    bleed: fc.constantFrom(0, 1.5, 3),
    flip: fc.constantFrom('long', 'short'),
  })
  .map(settingsWith);

function expectApartAndInReach(boxes, board, gap) {
  for (const [index, a] of boxes.entries()) {
    const margin = Math.min(a.x, a.y, board.width - a.x - a.width, board.height - a.y - a.height);
    expect(margin).toBeGreaterThan(MARGIN - 1e-3);
    const apart = (b) =>
      Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
    expect(Math.min(...boxes.slice(0, index).map(apart))).toBeGreaterThan(gap - 1e-3);
  }
}

/** Where a point of a board lies on its paper, from the paper's centre. */
function onPaper({ board, turn }, x, y) {
  const [dx, dy, angle] = [x - board.width / 2, y - board.height / 2, (turn * Math.PI) / 180];
  return [dx * Math.cos(angle) - dy * Math.sin(angle), dx * Math.sin(angle) + dy * Math.cos(angle)];
}

test.each([
  [{ paper: 'a4' }, 9],
  [{ paper: 'letter' }, 9],
  [{ paper: 'a4', bleed: 2 }, 9],
  [{ paper: 'letter', bleed: 2 }, 8],
  [{ sides: 'fold' }, 4],
  [{ size: 'a6' }, 2],
])('%o gives %i cards a sheet', (changes, count) => {
  expect(cardGrid(settingsWith(changes)).cells).toHaveLength(count);
});

test("every size fits within the margins, and no card lies in another's bleed", () => {
  fc.assert(
    fc.property(anySettings, (settings) => {
      const { cells, board } = cardGrid(settings);
      expectApartAndInReach(cells, board, 2 * settings.bleed);
    }),
  );
});

test("a front's top left corner is its back's top right, under either flip", () => {
  fc.assert(
    fc.property(anySettings, (settings) => {
      const grid = cardGrid(settings);
      const leaves = grid.cells.map(() => ({ front: 'front', back: 'back' }));
      const [front, back] = imposeSheet(leaves, grid, { ...settings, sides: 'duplex' });
      front.items.forEach((card, index) => {
        const [x, y] = onPaper(front, card.x, card.y);
        const behind = back.items[index];
        const through = settings.flip === 'long' ? [-x, y] : [x, -y];
        expect(onPaper(back, behind.x + behind.width, behind.y)).toEqual(
          through.map((at) => expect.closeTo(at)),
        );
      });
    }),
  );
});

test('cut marks can be left out', () => {
  const marks = (settings) => imposeSheet([{ front: 'a' }], cardGrid(settings), settings)[0].cuts.length;
  expect([marks(settingsWith()), marks(settingsWith({ cutMarks: false }))]).toEqual([8, 0]);
});

test('what runs on takes the back, and the cover takes a back that is spare', () => {
  expect(leavesOf([1, 2, 3], 'cover')).toEqual([
    { front: 1, back: 2 },
    { front: 3, back: 'cover' },
  ]);
});

test('pieces never touch, and a ruler of any length is all there', () => {
  const disc = fc.integer({ min: 5, max: 190 }).map((diameter) => ({ type: 'disc', diameter, text: '' }));
  const inches = fc.integer({ min: 1, max: 200 }).map((halves) => halves / 2);
  fc.assert(
    fc.property(fc.array(disc), inches, fc.constantFrom(PAPERS.a4, PAPERS.letter), (discs, upTo, paper) => {
      const ruler = { type: 'ruler', title: '', unit: 'in', bands: [{ upTo, label: '' }] };
      const pages = packParts(
        [...discs, ruler].flatMap((piece) => partsOf(piece, paper)),
        paper,
      );
      for (const { items, board } of pages) expectApartAndInReach(items, board, 1);
      const parts = pages.flatMap(({ items }) => items).slice(discs.length);
      expect(Math.min(...parts.map(({ width }) => width))).toBeGreaterThan(0);
      expect(parts.reduce((sum, { width }) => sum + width, 0)).toBeCloseTo(upTo * 25.4);
    }),
  );
});
