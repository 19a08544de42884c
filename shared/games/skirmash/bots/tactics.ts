import { distance } from '../../../table/point';
import { shotOdds, type Odds } from '../odds';
import { COVERS } from '../rolls';
import { mostOf } from './plans';
import { shareOfKill, woundsBy, type Actor, type Sketch } from './sketch';
import type { Approach } from './spots';

// How both sides play in an imagined game: each makes for the best attack that it can see.

/** What settles each roll of an activation, from 0 for the lowest result up to 1 for the highest. */
export type Luck = Record<'order' | 'actions' | 'melee' | 'shot' | 'check', number>;

export interface Tactics {
  /** The fresh figure with the best attack. */
  pick(team: Actor[]): Actor;
  /** Rolls for actions and spends them. */
  act(actor: Actor, luck: Luck): void;
  fight(actor: Actor, target: Actor, luck: number): void;
  shoot(actor: Actor, target: Actor, dice: number, cover: number, luck: number): void;
}

/** How much more it is worth to harm an enemy that has yet to act. */
const FRESH_TARGET = 1.2;

function outcome(odds: Odds, luck: number): number {
  let value = 0;
  for (let left = luck - odds[0]!; left >= 0 && value < odds.length - 1; left -= odds[value]!) value++;
  return value;
}

function hurt(target: Actor, odds: Odds, luck: number): void {
  target.left = Math.max(target.left - outcome(odds, luck), 0);
  if (target.left === 0) target.fresh = false;
}

export function tacticsIn({ options, spots, actors, teams }: Sketch): Tactics {
  // Half of a target's appeal is the same for all, and half goes by how dangerous it is.
  const appeal = actors.map(({ power, figure }) => {
    const team = teams[figure.side]!;
    return 1 + (power * team.length) / team.reduce((sum, each) => sum + each.power, 0);
  });
  let aimedAt: Actor | null = null;
  let by: Approach | null = null;

  /** How good the actor's best attack is. It leaves that attack in `aimedAt` and `by`, to spare the garbage collector. */
  function takeAim(actor: Actor, actions: number | null): number {
    let most = 0;
    for (const target of actor.enemies) {
      if (target.left === 0) continue;
      const weight = appeal[target.index]! * (target.fresh ? FRESH_TARGET : 1);
      for (const approach of spots.approaches(actor.spot, target.spot)) {
        const worth = weight * shareOfKill(woundsBy(actor, target, approach, actions), target.left);
        if (worth <= most) continue;
        most = worth;
        aimedAt = target;
        by = approach;
      }
    }
    return most;
  }

  function pick(team: Actor[]): Actor {
    let best = team[0]!;
    let most = -1;
    for (const actor of team) {
      const worth = actor.fresh ? takeAim(actor, null) : -1;
      if (worth <= most) continue;
      best = actor;
      most = worth;
    }
    return best;
  }

  function fight(actor: Actor, target: Actor, luck: number): void {
    hurt(target, actor.against[target.index]!.melee, luck);
  }

  function shoot(actor: Actor, target: Actor, dice: number, cover: number, luck: number): void {
    const known = actor.against[target.index]!.shots[cover]!;
    hurt(
      target,
      (known[dice] ??= shotOdds(actor.figure, target.figure, dice, COVERS[cover]!, options)),
      luck,
    );
  }

  function close(actor: Actor, actions: number): void {
    const living = actor.enemies.filter(({ left }) => left > 0);
    const nearest = mostOf(living, ({ spot }) => -distance(spot, actor.spot))!;
    actor.spot = spots.towards(actor.spot, nearest.spot, actions);
  }

  function act(actor: Actor, luck: Luck): void {
    const actions = outcome(actor.actions, luck.actions);
    if (takeAim(actor, actions) === 0) return close(actor, actions);
    const { spot, cost, cover, contact } = by!;
    actor.spot = spot;
    if (contact) fight(actor, aimedAt!, luck.melee);
    if (actions > cost) shoot(actor, aimedAt!, actions - cost, cover, luck.shot);
  }

  return { pick, act, fight, shoot };
}
