import { choose, note, type Procedure } from '../../engine/procedure';
import { leaderAmong } from './model';
import { enduranceOf, isAlive, survivorsOf, type Game, type Survivors, type UnitState } from './state';

/** Fills one model's Endurance after another, and asks the owner only when the pick makes a difference. */
export function* takeDamage(game: Game, unit: UnitState, damage: number): Procedure {
  const lost: Record<string, number> = {};
  let left = damage;
  while (left > 0 && isAlive(unit)) {
    const index = yield* nextHit(game, unit, left);
    const member = unit.members[index]!;
    if (member.count === 0) continue;
    const taken = Math.min(left, Math.max(member.endurance - member.damage, 1));
    left -= taken;
    member.damage += taken;
    if (member.damage >= member.endurance) {
      Object.assign(member, { count: member.count - 1, damage: 0 });
      lost[index] = (lost[index] ?? 0) + 1;
    }
  }
  yield note(isAlive(unit) ? 'damaged' : 'destroyed', { unit: unit.id, damage, lost });
}

function* nextHit(game: Game, unit: UnitState, damage: number): Procedure<number> {
  const groups = exposed(game, unit);
  const hurt = groups.find((group) => group.damage > 0);
  if (hurt || groups.length === 1 || damage >= enduranceOf(groups)) return (hurt ?? groups[0]!).index;
  const options = groups
    .toSorted((a, b) => b.count - a.count)
    .map(({ index, name, count }) => ({ id: String(index), about: { name, count } }));
  const ask = { id: 'casualty', side: unit.side, about: { unit: unit.id, damage } };
  return Number((yield* choose(ask, options)).id);
}

/** The models that can be hit next: all but the leader, until it stands alone. */
function exposed(game: Game, unit: UnitState): Survivors[] {
  const groups = survivorsOf(game, unit);
  const leader = game.options.leaderLast ? leaderAmong(groups) : undefined;
  const others = groups
    .map((group) => (group === leader ? { ...group, count: group.count - 1 } : group))
    .filter(({ count }) => count > 0);
  return others.length > 0 ? others : groups;
}
