/** So many records are written or read in a few milliseconds. */
export const PIECE = 1000;

/** A list cut into pieces, for work on all of it that would hold a thread for too long. */
export function piecesOf<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / PIECE) }, (_, at) =>
    items.slice(at * PIECE, (at + 1) * PIECE),
  );
}
