import type { Entry, Move } from './entry';
import { paintedOf, type Stage } from './stages';

/** Takes figures off these moves, the latest first. */
function takeBack(moves: Move[], figures: number): void {
  let left = figures;
  for (let at = moves.length - 1; at >= 0 && left > 0; at--) {
    const taken = Math.min(left, moves[at]!.count);
    moves[at]!.count -= taken;
    left -= taken;
  }
}

/** For each move that painted figures, a copy of it less those that a later move took back to an unpainted stage. */
function netPaintings(moves: readonly Move[], stages: readonly Stage[]): Map<number, Move> {
  const isPainted = (id: string | null): boolean => stages.some((stage) => stage.id === id && stage.painted);
  const paintings = new Map<number, Move>();
  moves.forEach((move, at) => {
    if (isPainted(move.to) && !isPainted(move.from)) paintings.set(at, { ...move });
    else if (isPainted(move.from) && !isPainted(move.to)) takeBack([...paintings.values()], move.count);
  });
  return paintings;
}

/** Takes off the figures that a typed correction has since said are not painted. */
function takeCorrected(paintings: Move[], entry: Entry, stages: readonly Stage[]): void {
  takeBack(paintings, paintings.reduce((sum, { count }) => sum + count, 0) - paintedOf(entry, stages));
}

/** The moves by which the figures that are painted now became so. */
export function paintingsOf(entry: Entry, stages: readonly Stage[]): Move[] {
  if (!entry.moves) return [];
  const paintings = [...netPaintings(entry.moves, stages).values()];
  takeCorrected(paintings, entry, stages);
  return paintings.filter(({ count }) => count > 0);
}

/**
 * The history less what corrections have taken back. A correction has no date, so it must be settled before another
 * move is added, or it would be taken for a correction of that one.
 */
export function settledMoves(entry: Entry, stages: readonly Stage[]): Move[] {
  const { moves = [] } = entry;
  const [before, after] = [netPaintings(moves, stages), netPaintings(moves, stages)];
  takeCorrected([...after.values()], entry, stages);
  const corrected = (at: number): number => (before.get(at)?.count ?? 0) - (after.get(at)?.count ?? 0);
  return moves
    .map((move, at) => ({ ...move, count: move.count - corrected(at) }))
    .filter(({ count }) => count > 0);
}
