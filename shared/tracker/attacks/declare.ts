import type { Plan } from '../../attacks/plan';
import { sidesOf, type Side, type Standing } from '../../attacks/sides';
import type { AttackGame, AttackRules } from '../../rules/attacks';
import { attackGameAmong } from '../../attacks/games';
import type { Table } from '../scored/state';
import type { Order } from './order';

/** Each player's units as they now stand. A player with no army of this game has none. */
export function sidesInPlay({ state, setup }: Table, game: AttackGame, rules: AttackRules): Side[][] {
  const standing: Standing = ({ id }, member) => {
    const group = state.units[id]?.groups[member];
    return { left: group?.left ?? 0, hurt: group?.damage ?? 0 };
  };
  return setup.sides.map((force) =>
    attackGameAmong([game], force.game) ? sidesOf(force.units, rules, standing) : [],
  );
}

export function orderOf(
  game: AttackGame,
  attacker: Side,
  { batteries, queue }: Plan,
  result?: number,
): Order {
  const used = result === undefined ? batteries.filter(({ count }) => count > 0) : [];
  return {
    game: game.id,
    attacker: attacker.groups[0]!.unitId,
    volleys: used.map(({ name, volley }) => ({ weapon: name, numbers: volley().numbers })),
    queue: queue.map(({ group, wounds }) => ({ unit: group.unitId, member: group.member, wounds })),
    result,
  };
}
