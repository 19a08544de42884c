import type { Node } from './chain';

/** A chain laid out in flat arrays, for a loop that reads it once for each pair of Health values. */
export interface Tables {
  /** The nodes, with each before the one that follows it when nobody is hurt. */
  order: Int32Array;
  /**
   * For the first node of a loop that is gone round until somebody is hurt: how often, on average, a fight that
   * reaches it stands there. It is 0 for other nodes.
   */
  laps: Float64Array;
  kind: Uint8Array;
  side: Uint8Array;
  next: Int32Array;
  unhurt: Float64Array;
  /** A node's blows run from its own entry here to the next node's. */
  firstBlow: Int32Array;
  dealt: Int32Array;
  countered: Int32Array;
  blowChance: Float64Array;
  /** The followers of each blow run from the one to the other. Blows of like damage share them. */
  firstFollower: Int32Array;
  endFollower: Int32Array;
  follower: Int32Array;
  followerChance: Float64Array;
}

export function tablesOf(nodes: Node[]): Tables {
  const size = nodes.length;
  let blows = 0;
  let followers = 0;
  for (const node of nodes) {
    blows += node.blows.length;
    for (const onward of node.onward) followers += onward?.nodes.length ?? 0;
  }
  const tables: Tables = {
    order: new Int32Array(size),
    laps: new Float64Array(size),
    kind: new Uint8Array(size),
    side: new Uint8Array(size),
    next: new Int32Array(size),
    unhurt: new Float64Array(size),
    firstBlow: new Int32Array(size + 1),
    dealt: new Int32Array(blows),
    countered: new Int32Array(blows),
    blowChance: new Float64Array(blows),
    firstFollower: new Int32Array(blows),
    endFollower: new Int32Array(blows),
    follower: new Int32Array(followers),
    followerChance: new Float64Array(followers),
  };

  let blow = 0;
  let follower = 0;
  for (let index = 0; index < size; index++) {
    const node = nodes[index]!;
    tables.kind[index] = node.kind;
    tables.side[index] = node.side;
    tables.next[index] = node.next;
    tables.unhurt[index] = node.unhurt;
    const placed: number[] = [];
    for (const { dealt, countered, chance } of node.blows) {
      const onward = node.onward[dealt]!;
      if (placed[dealt] === undefined) {
        placed[dealt] = follower;
        for (let n = 0; n < onward.nodes.length; n++, follower++) {
          tables.follower[follower] = onward.nodes[n]!;
          tables.followerChance[follower] = onward.chances[n]!;
        }
      }
      tables.dealt[blow] = dealt;
      tables.countered[blow] = countered;
      tables.blowChance[blow] = chance;
      tables.firstFollower[blow] = placed[dealt];
      tables.endFollower[blow] = placed[dealt] + onward.nodes.length;
      blow++;
    }
    tables.firstBlow[index + 1] = blow;
  }
  putInOrder(tables);
  return tables;
}

/** A node has only one follower when nobody is hurt, so what cannot be put in order is a set of plain loops. */
function putInOrder({ next, unhurt, order, laps }: Tables): void {
  const size = next.length;
  const before = new Int32Array(size);
  for (let node = 0; node < size; node++) if (next[node]! >= 0) before[next[node]!]!++;

  let ordered = 0;
  for (let node = 0; node < size; node++) if (before[node] === 0) order[ordered++] = node;
  for (let at = 0; at < ordered; at++) {
    const follower = next[order[at]!]!;
    if (follower >= 0 && --before[follower]! === 0) order[ordered++] = follower;
  }

  for (let first = 0; first < size; first++) {
    if (before[first] === 0) continue;
    let wholeLap = 1;
    for (let node = first; before[node] !== 0; node = next[node]!) {
      before[node] = 0;
      order[ordered++] = node;
      wholeLap *= unhurt[node]!;
    }
    laps[first] = 1 / (1 - wholeLap);
  }
}
