import { SIDES } from '../../../rules/one-on-one';
import { faultInDeploying } from '../../../table/deployment';
import { distance, roundedPoint, type Point } from '../../../table/point';
import { viewOf } from '../../../table/sight';
import { nearestIn } from '../../../table/zones';
import { figuresOf, woundsToKill, type SkirmashSetup, type SkirmashState } from '../state';
import { BASE_RADIUS, baseOn, deploymentZone, deploysItself, tableOf } from '../table/setting';
import { aimsOf } from './aims';
import { mostOf } from './plans';

/** How much of an enemy's fire a figure takes, by its cover. */
const EXPOSED = { none: 1, soft: 0.6, hard: 0.3 };
/** The inches that a figure of one wound will give up to be out of all sight, and those that standing in a goal is worth. */
const CAUTION = 10;
const IN_PLACE = 2;
/** The most places that are tried along each side of a zone. */
const MOST_TRIED = 32;

/**
 * In a scenario, each bot that thinks shares its figures out among its goals, and puts each as near to its own as it
 * can while keeping out of the enemy's fire. It sees where a person has deployed.
 */
export function withBotsDeployed(
  given: Record<string, Point>,
  state: SkirmashState,
  setup: SkirmashSetup,
): Record<string, Point> {
  const { ground, players } = tableOf(setup)!;
  const places = { ...given };
  for (const side of SIDES) {
    if (!deploysItself(setup, players[side])) continue;
    const zone = deploymentZone(ground, side);
    const along = (from: number, to: number): number[] => {
      const room = Math.max(to - from - 2 * BASE_RADIUS - 0.002, 0);
      const steps = Math.min(Math.ceil(room * 2), MOST_TRIED) || 1;
      return Array.from(
        { length: steps + 1 },
        (_, step) => from + BASE_RADIUS + 0.001 + (room * step) / steps,
      );
    };
    const enemies = figuresOf(state, side === 0 ? 1 : 0).map(({ id }) => given[id]!);
    const spots = along(zone.left, zone.right).flatMap((x) =>
      along(zone.top, zone.bottom).map((y) => {
        const at = roundedPoint({ x, y });
        const views = enemies.map((enemy) => viewOf(ground, enemy, baseOn(at)));
        return {
          at,
          exposure: views.reduce((sum, cover) => sum + (cover ? EXPOSED[cover] : 0), 0) / (views.length || 1),
        };
      }),
    );
    const sent = (aimsOf(setup, side, 1)?.goals ?? []).map((goal) => ({ ...goal, figures: 0 }));
    for (const figure of figuresOf(state, side)) {
      const goal = mostOf(sent, ({ worth, figures }) => worth / (figures + 1));
      if (goal) goal.figures += 1;
      const others = Object.entries(places).flatMap(([id, at]) => (id === figure.id ? [] : baseOn(at)));
      const caution = CAUTION / Math.sqrt(woundsToKill(figure, setup.options));
      const best = mostOf(
        spots.filter(({ at }) => !faultInDeploying(ground, zone, baseOn(at), others)),
        ({ at, exposure }) => {
          const gap = goal ? distance(at, nearestIn(goal.area, at)) : Infinity;
          return (goal ? (gap === 0 ? IN_PLACE : -gap) : 0) - caution * exposure;
        },
      );
      if (best) places[figure.id] = best.at;
    }
  }
  return places;
}
