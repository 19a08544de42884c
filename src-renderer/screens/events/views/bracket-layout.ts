import type { Bout, Round } from '#shared/events/model';

interface Placed {
  bout: Bout;
  column: number;
  /** From 0. A bout that two others feed lies half-way between them. */
  row: number;
}

export interface Tree {
  /** In the order of play. */
  placed: Placed[];
  /** Each winner's path to its next bout. */
  links: { from: Placed; to: Placed }[];
  rows: number;
}

/** Lays out rounds that lead to one bout, a column each. Byes take up no room. */
export function layOut(rounds: readonly Round[]): Tree {
  const placed = rounds.flatMap(({ bouts }, column) => bouts.map((bout) => ({ bout, column, row: 0 })));
  const byId = new Map(placed.map((each) => [each.bout.id, each]));
  const tree: Tree = { placed, links: [], rows: 0 };

  function place(to: Placed): number {
    const feeders = to.bout.from.flatMap(
      (origin) => (origin.type === 'winner' && byId.get(origin.bout)) || [],
    );
    tree.links.push(...feeders.map((from) => ({ from, to })));
    const rows = feeders.map(place);
    to.row = rows.length === 0 ? tree.rows++ : (rows[0]! + rows.at(-1)!) / 2;
    return to.row;
  }

  place(placed.at(-1)!);
  return tree;
}
