import { meanOf } from '../../../dice/chances';
import { SIDES } from '../../../rules/one-on-one';
import { actionOdds, chanceOfAtLeast, chanceToStayFresh, meleeOdds, shotOdds, type Odds } from '../odds';
import type { SkirmashOptions } from '../options';
import { COVERS } from '../rolls';
import {
  figuresOf,
  isAlive,
  woundsLeft,
  woundsToKill,
  type Figure,
  type SkirmashSetup,
  type SkirmashState,
} from '../state';
import { tableOf } from '../table/setting';
import { FURTHEST, spotsOn, type Approach, type Spot, type Spots } from './spots';

// What `best` knows of the figures when it looks ahead. Every chance in it comes from the rules' own rolls.

/** What one figure's attacks do to another. The lists are by cover, and `shots` then by dice. */
type Matchup = { perDie: number[]; shots: Odds[][]; melee: Odds; meleeMean: number };

/** A living figure. An imagined game changes the last four. */
export interface Actor {
  figure: Figure;
  index: number;
  home: Spot;
  enemies: Actor[];
  /** By the enemy's index. */
  against: Matchup[];
  actions: Odds;
  /** By the cost of a move: the chance of affording it, and the actions that can be expected to be left. */
  affords: number[];
  surplus: number[];
  /** The wounds that it deals in a round, and how hard it is to wound beside its friends. */
  power: number;
  toughness: number;
  spot: Spot;
  left: number;
  fresh: boolean;
  checks: number;
}

export interface Sketch {
  state: SkirmashState;
  options: SkirmashOptions;
  spots: Spots;
  actors: Actor[];
  /** By side: its living figures, and how many it has had in all. */
  teams: Actor[][];
  sizes: number[];
  byId: Map<string, Actor>;
}

function average(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

function matchup(figure: Figure, target: Figure, options: SkirmashOptions): Matchup {
  const melee = meleeOdds(figure, target);
  const perDie = COVERS.map((cover) => meanOf(shotOdds(figure, target, 1, cover, options)));
  return { perDie, shots: COVERS.map(() => []), melee, meleeMean: meanOf(melee) };
}

export function sketchOf(state: SkirmashState, setup: SkirmashSetup): Sketch {
  const { options } = setup;
  const spots = spotsOn(tableOf(setup)!);
  const figures = Object.values(state.figures).filter((figure) => isAlive(figure, options));
  const actors = figures.map((figure, index): Actor => {
    const actions = actionOdds(figure);
    const home = spots.at(state.places![figure.id]!);
    const costs = Array.from({ length: FURTHEST.melee + 1 }, (_, cost) => cost);
    return {
      figure,
      index,
      home,
      enemies: [],
      against: figures.map((target) => matchup(figure, target, options)),
      actions,
      affords: costs.map((cost) => chanceOfAtLeast(actions, cost)),
      surplus: costs.map((cost) => meanOf(actions.slice(cost))),
      power: 0,
      toughness: 0,
      spot: home,
      left: woundsLeft(figure, options),
      fresh: !figure.exhausted,
      checks: figure.checks,
    };
  });
  const teams = SIDES.map((side) => actors.filter(({ figure }) => figure.side === side));
  for (const actor of actors) actor.enemies = teams[1 - actor.figure.side]!;
  for (const actor of actors) rate(actor, options);
  const sizes = SIDES.map((side) => figuresOf(state, side).length);
  const byId = new Map(actors.map((actor) => [actor.figure.id, actor]));
  return { state, options, spots, actors, teams, sizes, byId };
}

/** The wounds of a typical activation: a shot with soft cover half the time, and now and then a melee. */
function harm(actor: Actor, target: Actor): number {
  const { perDie, meleeMean } = actor.against[target.index]!;
  return average(perDie.slice(0, 2)) * actor.surplus[0]! + 0.3 * meleeMean;
}

function meanHarm(actor: Actor): number {
  return average(actor.enemies.map((enemy) => harm(actor, enemy)));
}

function rate(actor: Actor, options: SkirmashOptions): void {
  const stays = options.once ? 0 : chanceToStayFresh({ ...actor.figure, checks: 0 }, options);
  // Turns alternate, so only a berserker gets all the activations that it stays fresh for.
  actor.power = (1 + (options.berserker ? stays / (1 - stays) : stays)) * meanHarm(actor);
  actor.toughness = 1 / average(actor.enemies.map((enemy) => harm(enemy, actor) / meanHarm(enemy)));
}

/** Undoes an imagined game. */
export function restore({ actors, options }: Sketch): void {
  for (const actor of actors) {
    actor.spot = actor.home;
    actor.left = woundsLeft(actor.figure, options);
    actor.fresh = !actor.figure.exhausted;
    actor.checks = actor.figure.checks;
  }
}

export function countOf(team: Actor[], only: 'fresh' | 'living'): number {
  let figures = 0;
  for (const actor of team) if (only === 'fresh' ? actor.fresh : actor.left > 0) figures++;
  return figures;
}

/** The wounds that an approach should deal: with `actions` if they have been rolled, or else on average. */
export function woundsBy(
  actor: Actor,
  target: Actor,
  { cost, cover, contact }: Approach,
  actions: number | null,
): number {
  const { perDie, meleeMean } = actor.against[target.index]!;
  if (actions === null)
    return perDie[cover]! * actor.surplus[cost]! + (contact ? meleeMean * actor.affords[cost]! : 0);
  return actions < cost ? 0 : perDie[cover]! * (actions - cost) + (contact ? meleeMean : 0);
}

/** Roughly the share of a kill that some expected wounds come to. */
export function shareOfKill(wounds: number, left: number): number {
  return wounds / (left + 0.6 * wounds);
}

/** What an actor on one spot can expect to do, in its next activation, to a target on another. */
export function threat({ spots }: Sketch, actor: Actor, from: Spot, target: Actor, at: Spot): number {
  let most = 0;
  for (const approach of spots.approaches(from, at))
    most = Math.max(most, woundsBy(actor, target, approach, null));
  return shareOfKill(most, target.left);
}

export function staysFresh({ figure, left, checks }: Actor, options: SkirmashOptions): number {
  return chanceToStayFresh({ ...figure, wounds: woundsToKill(figure, options) - left, checks }, options);
}
