import type { Odds } from '../../../rules/pairings';
import { AFTER_EFFECTS } from '../attack';
import { has, type Duel } from '../combatant';
import { successesOn } from './blows';
import { STALEMATE, TURN, VAMPIRIC_STRIKE, type Node } from './chain';
import { tablesOf, type Tables } from './tables';

/** A chance that the fight stands at a node of its chain, with this Health on each side. */
export interface Source {
  node: number;
  health: [number, number];
  chance: number;
}

/** Memory that one solve after another can share. Each leaves it zeroed. */
export interface Scratch {
  memory?: Float64Array;
}

/** The chance that is still in play. A cell is one pair of Health values, and holds a chance for each node. */
interface Grid {
  /** Cells to a row. The first side's Health picks the row, and the second's the column. */
  width: number;
  waiting: Float64Array;
  filled: Uint8Array;
  /** For each side, the Health that Vampiric can restore it to; 0 without the rule. */
  restoresTo: Int32Array;
  sixesFrom(dice: number): number[];
  /** The chances that side 0 has won, that side 1 has won and of a draw; then the turns begun. */
  sums: Float64Array;
}

const DRAW = 2;
const TURNS = 3;

/** Far below the rounding error of a sum near 1. Dropping it is what ends the trade between two vampires. */
const NEGLIGIBLE = 1e-20;

/**
 * Pours chance from the sources to the ends of the fight. Vampiric never restores more than it takes, so the total
 * Health never rises, and cells are emptied from the highest total down.
 */
export function flow({ combatants }: Duel, nodes: Node[], sources: Source[], scratch: Scratch): Odds {
  const top = (side: 0 | 1): number =>
    Math.max(combatants[side].health, ...sources.map(({ health }) => health[side]));
  const [topA, topB] = [top(0), top(1)];
  const width = topB + 1;
  const cells = (topA + 1) * width;
  if (!scratch.memory || scratch.memory.length < cells * nodes.length)
    scratch.memory = new Float64Array(cells * nodes.length);

  const tables = tablesOf(nodes);
  const grid: Grid = {
    width,
    waiting: scratch.memory,
    filled: new Uint8Array(cells),
    restoresTo: new Int32Array(combatants.map((each) => (has(each, 'vampiric') ? each.health : 0))),
    sixesFrom: successesOn(AFTER_EFFECTS.vampiric),
    sums: new Float64Array(4),
  };
  for (const { node, health, chance } of sources) {
    const cell = health[0] * width + health[1];
    grid.filled[cell] = 1;
    grid.waiting[cell * nodes.length + node]! += chance;
  }

  for (let total = topA + topB; total >= 2; total--) {
    const [low, high] = [Math.max(1, total - topB), Math.min(topA, total - 1)];
    // A vampire passes chance along the cells of one total, so they are swept its way. Two pass it to and fro.
    for (let rising = grid.restoresTo[0]! > 0, busy = true; busy; rising = !rising) {
      busy = false;
      for (let step = 0; step <= high - low; step++) {
        const healthA = rising ? low + step : high - step;
        if (grid.filled[healthA * width + total - healthA] === 0) continue;
        emptyCell(tables, grid, healthA, total - healthA);
        busy = true;
      }
    }
  }
  const { sums } = grid;
  return { win: sums[0]!, loss: sums[1]!, draw: sums[DRAW]!, turns: sums[TURNS]! };
}

function emptyCell(tables: Tables, grid: Grid, healthA: number, healthB: number): void {
  const { order, laps, kind, side, next, unhurt } = tables;
  const { width, waiting, filled, sums } = grid;
  const size = order.length;
  const cell = healthA * width + healthB;
  const base = cell * size;

  for (let at = 0; at < size; at++) {
    const node = order[at]!;
    let visits = waiting[base + node]!;
    if (laps[node]! > 0) {
      let comingRound = 0;
      for (let on = next[node]!; on !== node; on = next[on]!)
        comingRound = (comingRound + waiting[base + on]!) * unhurt[on]!;
      visits = (visits + comingRound) * laps[node]!;
    }
    if (visits < NEGLIGIBLE) continue;
    if (kind[node] === STALEMATE) {
      sums[DRAW]! += visits;
      continue;
    }

    waiting[base + next[node]!]! += visits * unhurt[node]!;
    const first = side[node] === 0;
    const own = first ? healthA : healthB;
    if (kind[node] !== TURN) {
      waiting[base + node] = visits;
      strike(tables, grid, node, cell, own, healthA + healthB - own);
      continue;
    }

    sums[TURNS]! += visits;
    const poisoned = visits * (1 - unhurt[node]!);
    if (own === 1) {
      sums[first ? 1 : 0]! += poisoned;
    } else if (poisoned > 0) {
      const weaker = cell - (first ? width : 1);
      filled[weaker] = 1;
      waiting[weaker * size + next[node]!]! += poisoned;
    }
  }
  filled[cell] = 0;
  waiting.fill(0, base, base + size);
}

/** Shares out the chance that waits at a strike among its blows, and what follows each. */
function strike(tables: Tables, grid: Grid, node: number, cell: number, own: number, other: number): void {
  const { firstBlow, blowChance, firstFollower, endFollower, follower, followerChance } = tables;
  const { width, waiting, filled, sums } = grid;
  const size = tables.order.length;
  const side = tables.side[node]!;
  const ownStride = side === 0 ? width : 1;
  const otherStride = side === 0 ? 1 : width;
  const restoresTo = tables.kind[node] === VAMPIRIC_STRIKE ? grid.restoresTo[side]! : 0;
  const visits = waiting[cell * size + node]!;

  for (let blow = firstBlow[node]!, end = firstBlow[node + 1]!; blow < end; blow++) {
    const dealt = tables.dealt[blow]!;
    const left = own - tables.countered[blow]!;
    const share = visits * blowChance[blow]!;
    if (dealt >= other || left <= 0) {
      sums[left > 0 ? side : dealt >= other ? DRAW : 1 - side]! += share;
      continue;
    }

    const mostRestored = restoresTo > left ? Math.min(dealt, restoresTo - left) : 0;
    let unshared = share;
    for (let restored = 0; restored <= mostRestored; restored++) {
      const part = restored < mostRestored ? share * grid.sixesFrom(dealt)[restored]! : unshared;
      unshared -= part;
      const to = cell - dealt * otherStride + (left + restored - own) * ownStride;
      filled[to] = 1;
      for (let n = firstFollower[blow]!, last = endFollower[blow]!; n < last; n++) {
        waiting[to * size + follower[n]!]! += part * followerChance[n]!;
      }
    }
  }
}
