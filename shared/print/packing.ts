import { INCH, MARGIN, sideways, withinMargins, type Size } from '../rules/paper';
import type { Piece, PieceOf } from '../rules/pieces';
import { blankPage, type Page } from './imposition';

/** A piece, or as much of a long one as fits the paper: the squares or units `from` one `to` another. */
export interface Part extends Size {
  piece: Piece;
  from: number;
  to: number;
}

export const UNIT_LENGTH = { in: INCH, cm: 10 } as const;
/** The depth of the border above and below a strip's squares. */
export const STRIP_BORDER = 9;
const RULER_HEIGHT = 24;
const SECOND_EDGE = 8;
const GAP = 3;

function rulerLength({ bands }: PieceOf<'ruler'>): number {
  return Math.max(...bands.map(({ upTo }) => upTo));
}

/** Parts of near equal length, each a whole number of steps but for the last. */
function divide(piece: Piece, steps: number, step: number, height: number, room: number): Part[] {
  const count = Math.ceil(steps / Math.floor(room / step));
  const each = Math.ceil(steps / count);
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [index * each, Math.min(steps, (index + 1) * each)];
    return { piece, from, to, width: (to - from) * step, height };
  });
}

export function partsOf(piece: Piece, paper: Size): Part[] {
  const room = withinMargins(paper).height;
  if (piece.type === 'strip') {
    return divide(piece, piece.squares.length, piece.square, piece.square + 2 * STRIP_BORDER, room);
  }
  if (piece.type === 'ruler') {
    return divide(
      piece,
      rulerLength(piece),
      UNIT_LENGTH[piece.unit],
      RULER_HEIGHT + (piece.twoEdged ? SECOND_EDGE : 0),
      room,
    );
  }
  const side = piece.type === 'counter' ? piece.side : piece.diameter;
  return [{ piece, from: 0, to: 1, width: side, height: side }];
}

/** Parts in rows, in the order given. The sheets lie sideways if any is too long for them upright. */
export function packParts<Item>(parts: (Size & { item: Item })[], paper: Size): Page<Item>[] {
  const turned = parts.some(({ width }) => width > withinMargins(paper).width);
  const board = turned ? sideways(paper) : { width: paper.width, height: paper.height };
  const room = withinMargins(board);
  const pages: Page<Item>[] = [];
  let [x, y, rowHeight] = [0, 0, 0];
  for (const { width, height, item } of parts) {
    if (x + width > room.width) [x, y, rowHeight] = [0, y + rowHeight + GAP, 0];
    if (pages.length === 0 || y + height > room.height) {
      pages.push(blankPage(board, turned ? 90 : 0));
      [x, y, rowHeight] = [0, 0, 0];
    }
    pages.at(-1)!.items.push({ x: MARGIN + x, y: MARGIN + y, width, height, item });
    x += width + GAP;
    rowHeight = Math.max(rowHeight, height);
  }
  return pages.map(centred);
}

function centred<Item>(page: Page<Item>): Page<Item> {
  const spare = (edges: number[], whole: number): number => (whole - MARGIN - Math.max(...edges)) / 2;
  const across = spare(
    page.items.map(({ x, width }) => x + width),
    page.board.width,
  );
  const down = Math.min(
    MARGIN,
    spare(
      page.items.map(({ y, height }) => y + height),
      page.board.height,
    ),
  );
  return { ...page, items: page.items.map((box) => ({ ...box, x: box.x + across, y: box.y + down })) };
}
