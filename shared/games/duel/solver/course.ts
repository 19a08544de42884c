import { opponentOf, type Side } from '../../../rules/one-on-one';
import { AFTER_EFFECTS } from '../attack';
import type { Duel } from '../combatant';
import { initiativeOf } from '../initiative';
import { openingState, resultOf } from '../state';
import { successesOn } from './blows';
import { chainOf, STALEMATE, TURN, VAMPIRIC_STRIKE, type Node } from './chain';
import { positionOf, startingChoices } from './solve';

/** When a fight ends and with how much to spare, from the first side's point of view. */
export interface Course {
  /** `win[n]` is the chance of a win after exactly `n` turns. The three lists are of one length. */
  turns: Record<Ending, number[]>;
  /** `healthLeft[side][n]` is the chance that the side wins with exactly `n` Health. */
  healthLeft: [number[], number[]];
  /** The chance that the fight outlasts the turns listed. It is in none of the other figures. */
  unfinished: number;
}

type Ending = 'win' | 'loss' | 'draw';

/** A fight has no last turn, so it is followed until next to nothing is left of it, or for this many. */
const MOST_TURNS = 50_000;
const NEXT_TO_NOTHING = 1e-12;

/** Chances by node and by both Healths, packed into one number. */
type Waiting = Map<number, number>;

/**
 * Pours chance through the chain a turn at a time. It is slower than `solve`, which sums every turn at once and so
 * cannot tell them apart. `onProgress` hears the chance that the fight is over.
 */
export function courseOf(duel: Duel, onProgress?: (fraction: number) => void): Course {
  const full = [duel.combatants[0].health, duel.combatants[1].health] as const;
  const turns: Course['turns'] = { win: [0], loss: [0], draw: [0] };
  const healthLeft = full.map((health) => new Array<number>(health + 1).fill(0)) as Course['healthLeft'];
  const width = Math.max(...full) + 1;
  const sixesFrom = successesOn(AFTER_EFFECTS.vampiric);
  let turn = 0;

  /** Health is given as the side to move sees it: its own, and the other's. */
  function end(side: Side, own: number, other: number, chance: number): void {
    const winner = own > 0 === other > 0 ? null : own > 0 ? side : opponentOf(side);
    turns[winner === null ? 'draw' : winner === 0 ? 'win' : 'loss'][turn]! += chance;
    if (winner !== null) healthLeft[winner][Math.max(own, other)]! += chance;
  }

  const opening = openingState(duel);
  if (resultOf(opening)) {
    end(0, ...full, 1);
    return { turns, healthLeft, unfinished: 0 };
  }
  const chain = chainOf(duel);
  const starts = startersOf(duel).map((side) => chain.turn(positionOf(opening, side)));
  const nodes = chain.nodes();
  let nextTurn: Waiting = new Map();
  let striking: Waiting = new Map();

  function reach(at: number, side: Side, own: number, other: number, chance: number): void {
    if (chance <= 0) return;
    const node = nodes[at]!;
    if (own <= 0 || other <= 0 || node.kind === STALEMATE) return end(side, own, other, chance);
    const key = at * width ** 2 + (node.side === side ? own * width + other : other * width + own);
    const waiting = node.kind === TURN ? nextTurn : striking;
    waiting.set(key, (waiting.get(key) ?? 0) + chance);
  }

  function beginTurn({ side, next, unhurt }: Node, own: number, other: number, chance: number): void {
    reach(next, side, own, other, chance * unhurt);
    reach(next, side, own - 1, other, chance * (1 - unhurt));
  }

  function strike(node: Node, own: number, other: number, chance: number): void {
    const { side } = node;
    reach(node.next, side, own, other, chance * node.unhurt);
    for (const { dealt, countered, chance: share } of node.blows) {
      const [left, theirs] = [own - countered, other - dealt];
      const restores = node.kind === VAMPIRIC_STRIKE && left > 0 && theirs > 0;
      const onward = node.onward[dealt]!;
      sixesFrom(restores ? dealt : 0).forEach((sixesChance, sixes) => {
        const restored = Math.min(left + sixes, full[side]);
        onward.nodes.forEach((to, n) =>
          reach(to, side, restored, theirs, chance * share * sixesChance * onward.chances[n]!),
        );
      });
    }
  }

  function pour(waiting: Waiting, through: typeof strike): void {
    for (const [key, chance] of waiting)
      through(nodes[Math.floor(key / width ** 2)]!, Math.floor(key / width) % width, key % width, chance);
  }

  for (const node of starts) reach(node, 0, ...full, 1 / starts.length);
  for (;;) {
    const unfinished = [...nextTurn.values()].reduce((sum, chance) => sum + chance, 0);
    if (unfinished < NEXT_TO_NOTHING || turn === MOST_TURNS) return { turns, healthLeft, unfinished };
    onProgress?.(1 - unfinished);
    turn++;
    for (const list of Object.values(turns)) list.push(0);
    const beginning = nextTurn;
    [nextTurn, striking] = [new Map(), new Map()];
    pour(beginning, beginTurn);
    pour(striking, strike);
  }
}

/** Each is as likely as another to take the first turn. */
function startersOf(duel: Duel): Side[] {
  const initiative = initiativeOf(duel);
  if (initiative.by === 'coin') return [0, 1];
  const { by, side } = initiative;
  const givesWay = by === 'choosing' && startingChoices(duel, openingState(duel), side)[0]!.id === 'second';
  return [givesWay ? opponentOf(side) : side];
}
