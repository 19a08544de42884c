import type { Point } from './point';
import type { Board, Piece } from './terrain';

/** An oblong that lies square with the table. */
export type Area = { left: number; top: number; right: number; bottom: number };

/** The part of a zone that is on the table. A zone is never turned. */
export function areaOf({ x, y, width, depth }: Piece, table: Board): Area {
  return {
    left: Math.max(x - width / 2, 0),
    top: Math.max(y - depth / 2, 0),
    right: Math.min(x + width / 2, table.width),
    bottom: Math.min(y + depth / 2, table.depth),
  };
}

/** Zones that share a name are one place. */
export function areasNamed(board: Board, name: string): Area[] {
  const zones = board.terrain.filter((piece) => piece.kind === 'zone' && name !== '' && piece.name === name);
  return zones.map((zone) => areaOf(zone, board));
}

export function zoneNames({ terrain }: Board): string[] {
  return [...new Set(terrain.flatMap(({ kind, name }) => (kind === 'zone' && name ? name : [])))];
}

export function isInside({ left, top, right, bottom }: Area, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** The nearest point to another that is `margin` inches inside an area, or as far inside as it allows. */
export function nearestIn({ left, top, right, bottom }: Area, { x, y }: Point, margin = 0): Point {
  const within = (value: number, least: number, most: number): number => {
    const inset = Math.min(margin, (most - least) / 2);
    return Math.min(Math.max(value, least + inset), most - inset);
  };
  return { x: within(x, left, right), y: within(y, top, bottom) };
}
