import { cardOf, cardsJob, faceOf, jobOf } from '../unit/support/printing';
import { expect, test } from './support/app';
import { measurePdf, runsIn, shapesOfSize, textIn, TOLERANCE_MM } from './support/pdf';
import { renderJob } from './support/print-jobs';

const PAPER = { a4: [210, 297], letter: [215.9, 279.4] };
const deck = (count) => Array.from({ length: count }, (_, index) => cardOf(faceOf(`Unit${index}x`)));
const print = async (job) => measurePdf((await renderJob(job)).bytes);
const expectNear = (actual, wanted) => expect(Math.abs(actual - wanted)).toBeLessThanOrEqual(TOLERANCE_MM);

const SIZES = [
  { size: 'standard', paper: 'a4', look: 'heraldic', card: [63, 88], each: 9 },
  { size: 'standard', paper: 'letter', look: 'ink', card: [63, 88], each: 9 },
  { size: 'tarot', paper: 'a4', look: 'manual', card: [70, 120], each: 4 },
  { size: 'index', paper: 'letter', look: 'heraldic', card: [76.2, 127], each: 4 },
  { size: 'a6', paper: 'a4', look: 'heraldic', card: [148, 105], each: 2 },
  { size: 'own', ownSize: { width: 44.5, height: 63.5 }, paper: 'a4', card: [63.5, 44.5], each: 18 },
];

for (const { card, each, ...settings } of SIZES) {
  test(`${settings.size} cards are true size on ${settings.paper}, within a printer's reach`, async () => {
    const pages = await print(cardsJob(deck(each + 1), settings));
    expect(pages.map((page) => shapesOfSize(page, card[0], card[1]).length)).toEqual([each, 1]);
    const [page] = pages;
    expectNear(page.width, PAPER[settings.paper][0]);
    expectNear(page.height, PAPER[settings.paper][1]);
    for (const { x, y, width, height } of shapesOfSize(page, card[0], card[1])) {
      expect(Math.min(x, y, page.width - x - width, page.height - y - height)).toBeGreaterThan(5.8);
    }
    expect(Math.min(...page.runs.map(({ points }) => points))).toBeGreaterThanOrEqual(6);
  });
}

test('bleed surrounds each card, and the cut marks point at its true edges', async () => {
  const [page] = await print(cardsJob(deck(9), { bleed: 2 }));
  expect(shapesOfSize(page, 67, 92)).toHaveLength(9);
  const cards = shapesOfSize(page, 63, 88);
  expect(cards).toHaveLength(9);
  const marks = page.strokes.filter(({ width, height }) => Math.abs(width + height - 4) < 0.01);
  const misses = (axis, edge) => Math.min(...marks.map((mark) => Math.abs(mark[axis] - edge)));
  for (const { x, y } of cards) {
    expectNear(Math.max(misses('x', x), misses('x', x + 63), misses('y', y), misses('y', y + 88)), 0);
  }
});

for (const flip of ['long', 'short']) {
  for (const [size, paper, width, height] of [
    ['standard', 'letter', 63, 88],
    ['a6', 'a4', 148, 105],
  ]) {
    test(`${size} backs lie behind their fronts after a flip on the ${flip} edge`, async () => {
      const offset = size === 'a6' ? { x: 0, y: 0 } : { x: 1.5, y: -2 };
      const count = size === 'a6' ? 2 : 5;
      const [front, back, ...others] = await print(
        cardsJob(deck(count), { sides: 'duplex', flip, size, paper, offset }),
      );
      expect(others).toEqual([]);
      const [across, down] = PAPER[paper];
      for (const { face } of deck(count)) {
        const [a, b] = [front, back].map((page) =>
          shapesOfSize(page, width, height).find((box) => textIn(page, box).includes(face.name)),
        );
        expectNear(b.x - offset.x, flip === 'long' ? across - a.x - width : a.x);
        expectNear(b.y - offset.y, flip === 'long' ? a.y : down - a.y - height);
        // Seen through the paper, the tops of both faces point the same way.
        const [turnA, turnB] = [runsIn(front, a)[0].turn, runsIn(back, b)[0].turn];
        expect((turnA + turnB) % 360).toBe(flip === 'long' ? 0 : 180);
      }
    });
  }
}

test("a fold-over card's back joins its front", async () => {
  const [page] = await print(cardsJob(deck(1), { sides: 'fold', size: 'tarot' }));
  const [front, back] = shapesOfSize(page, 70, 120);
  expectNear(back.x, front.x + 70);
  expectNear(back.y, front.y);
  expect(textIn(page, front)).toContain('Steady');
  expect(textIn(page, back)).toContain('Unit0x');
});

test('pieces are true size, and long ones come in parts', async () => {
  const squares = Array.from({ length: 16 }, (_, index) => ({ label: String(index + 1) }));
  const pages = await print(
    jobOf({
      layout: 'pieces',
      pieces: [
        { type: 'strip', title: 'Lists', square: 30, squares },
        {
          type: 'ruler',
          title: 'Bow',
          unit: 'in',
          bands: [
            { upTo: 6, label: '3+' },
            { upTo: 18, label: '5+' },
          ],
        },
        { type: 'disc', diameter: 76.2, text: 'Mortar', caption: '3 inches' },
        { type: 'token', diameter: 20, text: '12', caption: 'fires' },
        {
          type: 'counter',
          side: 25,
          name: 'Captain of the Guard',
          stats: faceOf('').stats,
          colour: '#8c2f39',
        },
      ],
    }),
  );
  const count = (width, height) => pages.flatMap((page) => shapesOfSize(page, width, height)).length;
  expect([count(30, 30), count(24, 228.6), count(76.2, 76.2), count(20, 20), count(25, 25)]).toEqual([
    16, 2, 1, 1, 1,
  ]);
  expect(pages.map(({ text }) => text).join(' ')).toMatch(/join at 9 in.*Mortar.*Captain of\s+the\s+Guard/);
});

for (const flip of ['long', 'short']) {
  test(`the test page's rulers are true, and its scales undo an error on a ${flip}-edge flip`, async () => {
    const [front, back] = await print(jobOf({ layout: 'test-page' }, { flip, offset: { x: 5, y: -10 } }));
    const longTicks = front.strokes.filter(
      ({ width, height }) => width < 0.01 && Math.abs(height - 5) < 0.01,
    );
    const spans = [...new Set(longTicks.map(({ y }) => y))].map((y) => {
      const xs = longTicks.filter((tick) => tick.y === y).map(({ x }) => x);
      return Math.max(...xs) - Math.min(...xs);
    });
    expect(spans).toEqual([expect.closeTo(150, 1), expect.closeTo(152.4, 1)]);

    const { x } = back.strokes.find(({ height }) => Math.abs(height - 80) < 0.1);
    const { y } = back.strokes.find(({ width }) => Math.abs(width - 80) < 0.1);
    const seen = flip === 'long' ? { x: 210 - x, y } : { x, y: 297 - y };
    const labels = front.runs.filter(({ points }) => points < 7);
    const across = labels.find((run) => run.y < 125 && Math.abs(run.x + run.length / 2 - seen.x) < 1);
    const down = labels.find((run) => run.y > 125 && Math.abs(run.y - seen.y) < 1.5);
    expect([across.text, down.text]).toEqual(['−5', '+10']);
  });
}
