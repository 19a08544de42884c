import type { Side } from '../../../rules/one-on-one';
import { isTarget, scorersOf } from '../../../scenarios/play/scoring';
import type { Objective } from '../../../scenarios/scenario';
import { scriptOf } from '../../../scenarios/script';
import { distance, type Point } from '../../../table/point';
import { areasNamed, isInside, nearestIn, type Area } from '../../../table/zones';
import type { SkirmashSetup } from '../state';
import type { Scene } from '../table/scene';
import { tableOf } from '../table/setting';

/** A place that a side wants, and what it is worth to stand there, in kills. */
export type Goal = { name: string; area: Area; worth: number; held: boolean };

/** What a scenario gives a side to play for, beyond staying alive. */
export interface Aims {
  goals: Goal[];
  /** By a figure's id, how many kills its death is worth on top of the one. */
  bounties: Record<string, number>;
}

/** A point is worth as many kills as this, divided by the most that one turn can score. */
const KILLS_AT_STAKE = 10;
/** How much of a goal's worth is had at its very edge, and the inches over which that falls to nothing. */
const AT_THE_EDGE = 0.75;
const PULL = 26;
/** What a figure is worth in a place that its side would hold without it. */
const SPARE = 0.3;

/** Undefined outside a scenario. */
export function aimsOf(setup: SkirmashSetup, side: Side, round: number): Aims | undefined {
  const script = scriptOf(setup);
  if (!script || script.objectives.length === 0) return undefined;
  const { board } = tableOf(setup)!;
  const perPoint = KILLS_AT_STAKE / script.objectives.reduce((sum, { points }) => sum + points, 0);
  const soon = ({ from }: Objective): number =>
    1 / Math.sqrt(Math.max((from ?? script.turns) - round, 0) + 1);
  const aims: Aims = { goals: [], bounties: {} };
  for (const objective of script.objectives) {
    const [ours, held] = [scorersOf(objective).includes(side), objective.for === 'hold'];
    const worth = objective.points * perPoint;
    if (objective.for === 'destroy') {
      for (const unit of ours ? setup.sides[1 - side]!.units : [])
        if (isTarget(objective, unit)) aims.bounties[unit.id] = (aims.bounties[unit.id] ?? 0) + worth / 2;
    } else if (ours || held) {
      // Keeping the enemy from holding a place is as good as scoring it.
      for (const area of areasNamed(board, objective.zone))
        aims.goals.push({ name: objective.zone, area, worth: worth * soon(objective), held });
    }
  }
  return aims;
}

/** The goal that draws a figure most at a place, and what it is worth to be there. */
export function drawAt(place: Point, { goals }: Aims, scene: Scene): { goal?: Goal; worth: number } {
  let best: { goal?: Goal; worth: number } = { worth: 0 };
  for (const goal of goals) {
    const inside = (bases: readonly Point[]): number =>
      bases.filter((base) => isInside(goal.area, base)).length;
    const enemies = inside(scene.enemies.map(({ base }) => base));
    const need = goal.held && inside(scene.others) - enemies > enemies ? SPARE : 1;
    const gap = distance(place, nearestIn(goal.area, place));
    const worth = goal.worth * need * (gap === 0 ? 1 : AT_THE_EDGE * Math.max(1 - gap / PULL, 0));
    if (worth > best.worth) best = { goal, worth };
  }
  return best;
}
