// The year in review, in the upright 4 by 5 that social sites show whole. It looks the same in either theme.
import { colourForName } from '#shared/armies/colours';
import { emblem } from '#shared/base/emblem';
import { showNumber } from '#shared/base/locale';
import { nameOf } from '#shared/base/names';
import type { Photo } from '#shared/collection/entry';
import { photoUrl } from '#shared/collection/photos/files';
import type { YearInReview } from '#shared/projects/year';

type Pen = OffscreenCanvasRenderingContext2D;
type Box = [x: number, y: number, width: number, height: number];

const [WIDTH, HEIGHT, MARGIN, GAP] = [1080, 1350, 72, 18];
const INNER = WIDTH - 2 * MARGIN;
const [CLOTH, SHADE, PAPER, SOFT, BRASS] = ['#233d30', '#182b21', '#f3edde', '#bfc8b4', '#e3bd62'];
const [CAPS, BODY] = ['"Alegreya SC", serif', '"Source Sans 3", sans-serif'];
const heavy = (size: number): string => `700 ${size}px ${BODY}`;
const plain = (size: number): string => `400 ${size}px ${BODY}`;
const caps = (size: number): string => `700 ${size}px ${CAPS}`;

/** Centres text on a point, cut short if it is wider than its room. */
function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  font: string,
  colour: string,
  room = INNER,
): void {
  Object.assign(pen, { font, fillStyle: colour, textAlign: 'center' });
  const letters = [...text].slice(0, 200);
  let shown = text;
  while (letters.length > 0 && pen.measureText(shown).width > room) {
    letters.pop();
    shown = `${letters.join('').trimEnd()}…`;
  }
  pen.fillText(shown, x, y);
}

/** Only its pixels reach the picture. Null if it cannot be read, and then the emblem stands in. */
async function pixelsOf(photo: Photo | undefined): Promise<ImageBitmap | null> {
  if (!photo) return null;
  return fetch(photoUrl(photo))
    .then(async (response) => createImageBitmap(await response.blob()))
    .catch(() => null);
}

async function drawTile(
  pen: Pen,
  { name, painted, army, photo }: YearInReview['finest'][number],
  box: Box,
): Promise<void> {
  const [x, y, width, height] = box;
  const [bitmap, caption] = [await pixelsOf(photo), 52];
  const tall = height - caption;
  pen.save();
  pen.beginPath();
  pen.roundRect(...box, 12);
  pen.clip();
  pen.fillStyle = SHADE;
  pen.fillRect(...box);
  write(
    pen,
    `${painted > 1 ? `${showNumber(painted)} × ` : ''}${nameOf({ name })}`,
    x + width / 2,
    y + height - 17,
    `600 25px ${BODY}`,
    PAPER,
    width - 20,
  );
  if (bitmap) {
    const crop = photo?.crop ?? { x: 0, y: 0, width: 1, height: 1 };
    const scale = Math.min((crop.width * bitmap.width) / width, (crop.height * bitmap.height) / tall);
    const left = (crop.x + crop.width / 2) * bitmap.width - (scale * width) / 2;
    const top = (crop.y + crop.height / 2) * bitmap.height - (scale * tall) / 2;
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(bitmap, left, top, scale * width, scale * tall, x, y, width, tall);
    bitmap.close();
  } else {
    const side = Math.min(width, tall) * 0.78;
    pen.translate(x + (width - side) / 2, y + (tall - side) / 2 + 8);
    pen.scale(side / 100, side / 100);
    pen.clip(new Path2D('M6 0H94V50C94 76 72 92 50 100C28 92 6 76 6 50Z'));
    for (const { path, fill } of emblem(name, colourForName(army))) {
      pen.fillStyle = fill;
      pen.fill(new Path2D(path), 'evenodd');
    }
  }
  pen.restore();
}

/** One row of up to three, or two rows. Each row fills the width. */
function boxesFor(count: number, top: number, height: number): Box[] {
  const rows = count > 3 ? [Math.floor(count / 2), Math.ceil(count / 2)] : [count];
  const tall = (height + GAP) / rows.length;
  return rows.flatMap((across, row) => {
    const wide = (INNER + GAP) / across;
    return Array.from({ length: across }, (_, at): Box => [
      MARGIN + at * wide,
      top + row * tall,
      wide - GAP,
      tall - GAP,
    ]);
  });
}

function drawMonths(pen: Pen, byMonth: number[], floor: number, height: number): void {
  const [most, wide] = [Math.max(1, ...byMonth), INNER / 12];
  byMonth.forEach((painted, at) => {
    const [middle, tall] = [MARGIN + (at + 0.5) * wide, Math.max(3, (height * painted) / most)];
    pen.fillStyle = painted === most ? BRASS : painted > 0 ? '#a3c79f' : '#4a6354';
    pen.fillRect(middle - 27, floor - tall, 54, tall);
    if (painted > 0)
      write(pen, showNumber(painted, { notation: 'compact' }), middle, floor - tall - 9, heavy(24), PAPER);
    write(pen, 'JFMAMJJASOND'[at]!, middle, floor + 30, plain(24), SOFT);
  });
}

/** Those that are worth telling: a painter who never used the timer has no hours. */
function talliesOf({ minutes, sessions, days, longestRun }: YearInReview): [number, string][] {
  const tallies: [number, string][] = [
    [Math.round(minutes / 60), 'hours at the desk'],
    [sessions, 'sessions'],
    [days, 'days of painting'],
    [longestRun, 'days in a row'],
  ];
  return tallies.filter(([figure]) => figure > 1);
}

/** Gives a PNG. */
export async function drawYear(review: YearInReview): Promise<Blob> {
  const { year, painted, army, finest, byMonth } = review;
  const words = `Aa${army}${finest.map(({ name }) => name).join('')}`;
  await Promise.all(
    [heavy(9), plain(9), caps(9), `600 9px ${BODY}`].map((font) => document.fonts.load(font, words)),
  );
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = CLOTH;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { strokeStyle: BRASS, lineWidth: 2 });
  pen.strokeRect(28, 28, WIDTH - 56, HEIGHT - 56);

  write(pen, 'My Year in Painting', WIDTH / 2, 116, caps(54), BRASS);
  write(pen, showNumber(painted), WIDTH / 2, 290, heavy(190), PAPER);
  write(pen, `${painted === 1 ? 'figure' : 'figures'} painted in ${year}`, WIDTH / 2, 350, plain(42), PAPER);
  const tallies = talliesOf(review);
  tallies.forEach(([figure, what], at) => {
    const middle = WIDTH / 2 + (at + 0.5 - tallies.length / 2) * (INNER / 4);
    write(pen, showNumber(figure), middle, 444, heavy(62), BRASS);
    write(pen, what, middle, 478, plain(26), SOFT);
  });
  const top = tallies.length > 0 ? 516 : 400;
  const boxes = boxesFor(finest.length, top, 1030 - top);
  for (const [at, box] of boxes.entries()) await drawTile(pen, finest[at]!, box);
  drawMonths(pen, byMonth, 1200, boxes.length > 0 ? 115 : 500);
  write(pen, army ? `Most painted: ${army}` : 'Figures painted each month', WIDTH / 2, 1288, caps(32), BRASS);
  return canvas.convertToBlob({ type: 'image/png' });
}
