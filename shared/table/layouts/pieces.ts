import { rounded } from '../point';
import { shapeOf, type Shape } from '../shapes';
import { outlineOf, type Board, type Piece, type PieceKind } from '../terrain';

export type TableSize = Pick<Board, 'width' | 'depth'>;

/** In inches. */
export const SMALL_TABLE: TableSize = { width: 24, depth: 24 };

export function piece(kind: PieceKind, x: number, y: number, width: number, depth: number, turn = 0): Piece {
  return { kind, x, y, width, depth, turn };
}

/** The piece that is to one side as this one is to the other: the same, half a turn round the table's centre. */
export function twinOf(original: Piece, { width, depth }: TableSize): Piece {
  const { x, y, bend, side } = original;
  return {
    ...original,
    x: rounded(width - x),
    y: rounded(depth - y),
    ...(bend && { bend: -bend }),
    ...(side !== undefined && { side: 1 - side }),
  };
}

/** How far a piece reaches each way. */
export function extentOf(shape: Piece): Omit<Shape, 'corners'> {
  return shapeOf(outlineOf(shape));
}

/** Whether two pieces are at least `gap` inches apart, across the table or up it. */
export function standApart(one: Piece, other: Piece, gap: number): boolean {
  const [a, b] = [extentOf(one), extentOf(other)];
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) >= gap;
}

/** Whether the table looks the same from both sides' edges. */
export function isFair(board: Board): boolean {
  const key = ({ kind, x, y, width, depth, turn }: Piece): string =>
    [kind, rounded(x), rounded(y), width, depth, ((turn % 180) + 180) % 180].join();
  const pieces = board.terrain.filter(({ kind }) => kind !== 'label');
  const keys = new Set(pieces.map(key));
  return pieces.every((each) => keys.has(key(twinOf(each, board))));
}
