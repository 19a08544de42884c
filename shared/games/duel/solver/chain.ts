import { opponentOf, type Side } from '../../../rules/one-on-one';
import { AFTER_EFFECT_IDS, AFTER_EFFECTS, POISON_BITES_ON, type AfterEffect } from '../attack';
import { has, type Duel } from '../combatant';
import { backAway, moveOf } from '../movement';
import { isStalemate, type Stance } from '../stalemate';
import { attacksOf, chanceOfAtLeast, successesOn, type Attacks, type Blows } from './blows';

// A fight with its Health left out is a small graph: squares, poison, stun and whose turn it is. What can follow
// each node is worked out once here, and then serves for every pair of Health values.

/** A fight but for Health, as the side whose turn it is sees it. */
export interface Position {
  side: Side;
  own: Stance;
  other: Stance;
}

/** The turns that can come next, each with its chance. */
interface Onward {
  nodes: number[];
  chances: number[];
}

// The kinds of node: the start of a turn, dice about to be thrown, or the end of a fight that nobody can win.
export const TURN = 0;
const STRIKE = 1;
export const VAMPIRIC_STRIKE = 2;
export const STALEMATE = 3;

export interface Node {
  kind: number;
  side: Side;
  /** The one node that follows when nobody loses Health; -1 after a stalemate. */
  next: number;
  /** The chance that nobody loses Health here. At the start of a turn, the rest is poison. */
  unhurt: number;
  /** A strike's blows that cost somebody Health. */
  blows: Blows;
  /** What follows a strike, by the damage that it dealt. */
  onward: Onward[];
}

export interface Chain {
  /** The node for the start of a turn. */
  turn(position: Position): number;
  /** A new node for a strike, followed by these after-effects. */
  strike(position: Position, blows: Blows, effects: readonly AfterEffect[]): number;
  /** Every node that can be reached from those asked for so far. */
  nodes(): Node[];
}

export function chainOf(duel: Duel): Chain {
  const { combatants, options } = duel;
  const attacks: [Attacks, Attacks] = [
    attacksOf(combatants[0], combatants[1]),
    attacksOf(combatants[1], combatants[0]),
  ];
  const effectsOf = combatants.map((combatant) => AFTER_EFFECT_IDS.filter((id) => has(combatant, id)));
  const pushesFrom = successesOn(AFTER_EFFECTS.knockback);
  const known = new Map<number, number>();
  // Nodes are numbered when first met and filled in later, since they lead round to one another.
  const recipes: (() => Node)[] = [];

  /** The node for a turn's start if there are no dice, and otherwise for a whole attack with them. */
  function nodeAt(asked: Position, dice: number): number {
    const position = withFirstSideLeft(asked, options.stripLength);
    const key = keyOf(position, dice);
    let node = known.get(key);
    if (node === undefined) {
      node =
        dice > 0
          ? strike(position, attacks[position.side].hitDice(dice), effectsOf[position.side]!)
          : recipes.push(() => turnNode(position)) - 1;
      known.set(key, node);
    }
    return node;
  }

  function strike(position: Position, blows: Blows, effects: readonly AfterEffect[]): number {
    return recipes.push(() => strikeNode(position, blows, effects)) - 1;
  }

  function turnAfter({ side, own, other }: Position): number {
    return nodeAt({ side: opponentOf(side), own: other, other: own }, 0);
  }

  function turnNode(position: Position): Node {
    const { side, own, other } = position;
    const stalemate = isStalemate(duel, side === 0 ? [own, other] : [other, own], side);
    return {
      kind: stalemate ? STALEMATE : TURN,
      side,
      next: stalemate ? -1 : afterPoison(position),
      unhurt: own.poisoned ? 1 - chanceOfAtLeast(POISON_BITES_ON) : 1,
      blows: [],
      onward: [],
    };
  }

  function afterPoison({ side, own, other }: Position): number {
    if (own.stunned) return turnAfter({ side, own: { ...own, stunned: false }, other });
    const move = moveOf(combatants[side], own.square, other.square, options);
    const moved = { side, own: movedTo(own, move.own), other: movedTo(other, move.other) };
    const dice = move.inRange ? combatants[side].attack + move.rushdown : 0;
    return dice > 0 ? nodeAt(moved, dice) : turnAfter(moved);
  }

  function strikeNode(position: Position, all: Blows, effects: readonly AfterEffect[]): Node {
    const { side } = position;
    const next = turnAfter(position);
    const blows = all.filter(({ dealt, countered }) => dealt + countered > 0);
    const unhurt = all.find(({ dealt, countered }) => dealt + countered === 0)?.chance ?? 0;

    const byPushes: Onward[] = [];
    const pushed = (pushes: number): Onward => (byPushes[pushes] ??= afterEffects(position, pushes, effects));
    const onward = [{ nodes: [next], chances: [1] }];
    for (const { dealt } of blows) {
      onward[dealt] ??= effects.includes('knockback') ? knockedBack(position, dealt, pushed) : pushed(0);
    }
    return {
      kind: effects.includes('vampiric') ? VAMPIRIC_STRIKE : STRIKE,
      side,
      next,
      unhurt,
      blows,
      onward,
    };
  }

  function knockedBack({ own, other }: Position, dealt: number, pushed: (pushes: number) => Onward): Onward {
    const room = Math.abs(backAway(other.square, own.square, dealt, options) - other.square);
    const onward: Onward = { nodes: [], chances: [] };
    for (let squares = 0, unshared = 1; squares <= room; squares++) {
      const share = squares < room ? pushesFrom(dealt)[squares]! : unshared;
      unshared -= share;
      const { nodes, chances } = pushed(squares);
      onward.nodes.push(...nodes);
      for (const chance of chances) onward.chances.push(chance * share);
    }
    return onward;
  }

  /** The turns that Poison and Stun can lead to, once the opponent has been pushed this far. */
  function afterEffects(
    { side, own, other }: Position,
    pushes: number,
    effects: readonly AfterEffect[],
  ): Onward {
    const square = backAway(other.square, own.square, pushes, options);
    const risk = (effect: AfterEffect): number =>
      effects.includes(effect) ? chanceOfAtLeast(AFTER_EFFECTS[effect]) : 0;
    const poison = other.poisoned ? 1 : risk('poison');
    const stun = other.stunned ? 1 : risk('stun');

    const onward: Onward = { nodes: [], chances: [] };
    for (const poisoned of [false, true]) {
      for (const stunned of [false, true]) {
        const chance = (poisoned ? poison : 1 - poison) * (stunned ? stun : 1 - stun);
        if (chance === 0) continue;
        onward.nodes.push(turnAfter({ side, own, other: { square, poisoned, stunned } }));
        onward.chances.push(chance);
      }
    }
    return onward;
  }

  function nodes(): Node[] {
    const made: Node[] = [];
    while (made.length < recipes.length) made.push(recipes[made.length]!());
    return made;
  }

  return { turn: (position) => nodeAt(position, 0), strike, nodes };
}

/** The strip is the same from either end, so a position and its mirror image share a node. */
function withFirstSideLeft(position: Position, stripLength: number): Position {
  const { side, own, other } = position;
  if (side === 0 ? own.square <= other.square : other.square <= own.square) return position;
  const mirrored = (stance: Stance): Stance => movedTo(stance, stripLength + 1 - stance.square);
  return { side, own: mirrored(own), other: mirrored(other) };
}

function movedTo({ poisoned, stunned }: Stance, square: number): Stance {
  return { square, poisoned, stunned };
}

function keyOf({ side, own, other }: Position, dice: number): number {
  const bits = ({ square, poisoned, stunned }: Stance): number => (square << 2) | (+poisoned << 1) | +stunned;
  return (dice << 15) | (bits(own) << 8) | (bits(other) << 1) | side;
}
