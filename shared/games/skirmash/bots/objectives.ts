import { between, distance, roundedPoint, type Point } from '../../../table/point';
import { nearestIn } from '../../../table/zones';
import { moverIn } from '../table/previews';
import { obstructionIn, type Scene } from '../table/scene';
import { drawAt, type Aims, type Goal } from './aims';
import { endOf, gainOf, oddsOf, type Plan, type Turn } from './plans';
import { standAt, type Stand } from './stands';

// How both bots weigh a scenario's objectives against the harm that they can do.

/** What a plan does for the objectives, in kills. */
export function stakeOf(plan: Plan, turn: Turn): number {
  const { aims, scene, options } = turn;
  if (!aims) return 0;
  let stake = drawAt(endOf(plan, turn), aims, scene).worth - drawAt(scene.base, aims, scene).worth;
  for (const deed of plan.deeds)
    if (deed.type !== 'move')
      stake += (aims.bounties[deed.target.id] ?? 0) * gainOf(oddsOf(deed, turn), deed.target, options);
  return stake;
}

/** Roughly the most that a figure could do for the objectives by moving so many inches. */
export function stakeWithin(inches: number, aims: Aims, scene: Scene): number {
  const worths = aims.goals.map(({ area }) => {
    const goal = nearestIn(area, scene.base, 0.2);
    const share = Math.min(inches / (distance(scene.base, goal) || 1), 1);
    return drawAt(between(scene.base, goal, share), aims, scene).worth;
  });
  return Math.max(0, ...worths) - drawAt(scene.base, aims, scene).worth;
}

/** The nearest place in a goal where the figure's base would fit. */
function wayInto({ area }: Goal, scene: Scene): Point | undefined {
  const places = [nearestIn(area, scene.base, 0.2)];
  for (let x = area.left + 0.25; x < area.right; x++)
    for (let y = area.top + 0.25; y < area.bottom; y++) places.push({ x, y });
  return places
    .map(roundedPoint)
    .sort((a, b) => distance(a, scene.base) - distance(b, scene.base))
    .find((place) => !obstructionIn(scene, place));
}

/** For each goal, as far towards it as the figure can get with all its actions, and with half of them. */
export function standsForGoals({ aims, scene, actions }: Turn): Stand[] {
  if (!aims || actions === 0) return [];
  const movers = [...new Set([actions, Math.ceil(actions / 2)])].map((spent) => moverIn(scene, spent));
  return aims.goals.flatMap((goal) => {
    const place = wayInto(goal, scene);
    const moves = place ? movers.map((mover) => mover.towards(place)) : [];
    return moves.flatMap(({ to, cost }) => (cost > 0 ? standAt(scene, to, cost) : []));
  });
}
