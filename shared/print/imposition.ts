import { InputError } from '../base/input-error';
import { PAPERS, sideways, withinMargins, type Box, type Size } from '../rules/paper';
import { cardSize, type PrintSettings } from './settings';

export interface Line {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

/**
 * One side of a sheet. The paper is always upright, since printers differ in which way they turn a landscape
 * page. What is on it is laid out on a board, which is centred on the paper and turned clockwise.
 */
export interface Page<Item> {
  board: Size;
  turn: number;
  /** How far the board is moved on the paper, after turning. */
  shift: { x: number; y: number };
  items: (Box & { item: Item })[];
  cuts: Line[];
  folds: Line[];
}

/** One piece of card. Its back is printed only when the settings ask for backs. */
export interface Leaf<Item> {
  front: Item;
  back?: Item;
}

export interface Grid {
  board: Size;
  turn: number;
  /** Where each leaf is cut out, in reading order. A fold-over leaf is two cards wide. */
  cells: Box[];
}

const MARK = { gap: 0.6, length: 4 };

export function blankPage<Item>(board: Size, turn = 0): Page<Item> {
  return { board, turn, shift: { x: 0, y: 0 }, items: [], cuts: [], folds: [] };
}

/** The centred starts of as many lengths as fit. Only bleed may stray into the margin. */
function starts(length: number, whole: number, room: number, bleed: number): number[] {
  const pitch = length + 2 * bleed;
  const count = Math.floor((room + 2 * bleed + 1e-6) / pitch);
  return Array.from({ length: count }, (_, index) => (whole - count * pitch) / 2 + bleed + index * pitch);
}

function bestGrid(settings: PrintSettings): Grid {
  const card = cardSize(settings);
  const leaf = { ...card, width: card.width * (settings.sides === 'fold' ? 2 : 1) };
  const { width, height } = PAPERS[settings.paper];
  const paper = { width, height };
  const on = (board: Size, turn: number): Grid => {
    const room = withinMargins(board);
    const xs = starts(leaf.width, board.width, room.width, settings.bleed);
    const ys = starts(leaf.height, board.height, room.height, settings.bleed);
    return { board, turn, cells: ys.flatMap((y) => xs.map((x) => ({ x, y, ...leaf }))) };
  };
  const [upright, turned] = [on(paper, 0), on(sideways(paper), 90)];
  return turned.cells.length > upright.cells.length ? turned : upright;
}

export const cardsToSheet = (settings: PrintSettings): number => bestGrid(settings).cells.length;

/** The arrangement, upright or sideways, that gets the most cards from a sheet. */
export function cardGrid(settings: PrintSettings): Grid {
  const best = bestGrid(settings);
  if (best.cells.length === 0) {
    const [card, { label }] = [cardSize(settings), PAPERS[settings.paper]];
    throw new InputError(
      `A fold-over card of ${card.width} by ${card.height} mm does not fit on ${label} paper when open. ` +
        'Choose a smaller size, or duplex.',
    );
  }
  return best;
}

/** Ticks outside the block of cells, in line with each of `xs` and `ys`. */
function ticks(cells: Box[], bleed: number, xs: number[], ys: number[]): Line[] {
  const clear = bleed + MARK.gap;
  const outside = (edges: number[]): number[] => [
    Math.min(...edges) - clear - MARK.length,
    Math.max(...edges) + clear,
  ];
  return [
    ...[...new Set(xs)].flatMap((x) =>
      outside(cells.flatMap(topAndBottom)).map((y) => ({ x1: x, y1: y, x2: x, y2: y + MARK.length })),
    ),
    ...[...new Set(ys)].flatMap((y) =>
      outside(cells.flatMap(leftAndRight)).map((x) => ({ x1: x, y1: y, x2: x + MARK.length, y2: y })),
    ),
  ];
}

const rounded = (length: number): number => Math.round(length * 1000) / 1000;
const leftAndRight = ({ x, width }: Box): number[] => [x, x + width].map(rounded);
const topAndBottom = ({ y, height }: Box): number[] => [y, y + height].map(rounded);

/** The other side of a page's sheet, on which each item's back lies behind it and is the same way up. */
export function reverseOf<Item>(
  front: Page<unknown>,
  items: Page<Item>['items'],
  { flip, offset }: PrintSettings,
): Page<Item> {
  const turn = ((flip === 'long' ? 360 : 540) - front.turn) % 360;
  const mirrored = items.map((box) => ({ ...box, x: front.board.width - box.x - box.width }));
  return { ...blankPage(front.board, turn), shift: offset, items: mirrored };
}

/** The one or two pages of a sheet that holds these leaves, which are no more than the grid has cells. */
export function imposeSheet<Item>(leaves: Leaf<Item>[], grid: Grid, settings: PrintSettings): Page<Item>[] {
  const { sides, bleed, cutMarks } = settings;
  const cells = grid.cells.slice(0, leaves.length);
  const { width } = cardSize(settings);
  const placed = (side: keyof Leaf<Item>, across = 0): Page<Item>['items'] =>
    cells.flatMap((cell, index) => {
      const item = leaves[index]![side];
      return item === undefined ? [] : [{ ...cell, x: cell.x + across, width, item }];
    });
  const page = { ...blankPage<Item>(grid.board, grid.turn), items: placed('front') };
  if (cutMarks) page.cuts = ticks(cells, bleed, cells.flatMap(leftAndRight), cells.flatMap(topAndBottom));
  if (sides === 'duplex') return [page, reverseOf(page, placed('back'), settings)];
  if (sides === 'fold') {
    const creases = cells.map(({ x }) => rounded(x + width));
    page.items.push(...placed('back', width));
    page.folds = ticks(cells, bleed, creases, []);
  }
  return [page];
}

/** A card's faces as leaves. With backs, what runs on goes on the back, and a spare back takes the cover. */
export function leavesOf<Item>(faces: Item[], cover: Item | undefined): Leaf<Item>[] {
  if (cover === undefined) return faces.map((front) => ({ front }));
  return faces.flatMap((front, index) => (index % 2 ? [] : [{ front, back: faces[index + 1] ?? cover }]));
}
