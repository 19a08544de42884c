import type { Point } from '../../../table/point';
import { meleeOdds, shotOdds, type Odds } from '../odds';
import type { SkirmashOptions } from '../options';
import type { Cover } from '../rolls';
import { woundsLeft, woundsToKill, type Figure } from '../state';
import type { Scene } from '../table/scene';
import type { Aims } from './aims';

export type Deed =
  | { type: 'move'; to: Point; cost: number }
  | { type: 'melee'; target: Figure }
  | { type: 'shoot'; target: Figure; dice: number; cover: Cover };
export type Strike = Exclude<Deed, { type: 'move' }>;

/** The rest of an activation. A bot does the first deed and then thinks again, so it uses what the dice have shown. */
export interface Plan {
  deeds: Deed[];
  /** The harm that it expects to do, in kills. */
  gain: number;
}

export const DO_NOTHING: Plan = { deeds: [], gain: 0 };

/** A figure with what is left of its activation. */
export interface Turn {
  scene: Scene;
  options: SkirmashOptions;
  actions: number;
  shot: boolean;
  fought: boolean;
  aims?: Aims;
}

/** Where a plan leaves its figure. */
export function endOf({ deeds }: Plan, { scene }: Turn): Point {
  return deeds.findLast((deed) => deed.type === 'move')?.to ?? scene.base;
}

/** Only kills win, so wounds that fall short of one count for this much of their share of it. */
const WOUNDS_ALONE = 0.6;

export function oddsOf(strike: Strike, { scene, options }: Pick<Turn, 'scene' | 'options'>): Odds {
  return strike.type === 'melee'
    ? meleeOdds(scene.figure, strike.target)
    : shotOdds(scene.figure, strike.target, strike.dice, strike.cover, options);
}

/** The expected harm to a target that has just taken `taken` wounds more than the state shows. */
export function gainOf(odds: Odds, target: Figure, options: SkirmashOptions, taken = 0): number {
  const left = woundsLeft(target, options) - taken;
  if (left <= 0) return 0;
  const perWound = WOUNDS_ALONE / woundsToKill(target, options);
  let gain = 0;
  for (let wounds = 1; wounds < odds.length; wounds++)
    gain += odds[wounds]! * (wounds >= left ? 1 - taken * perWound : wounds * perWound);
  return gain;
}

/** Of equals, the first. */
export function mostOf<T>(things: readonly T[], worth: (thing: T) => number): T | undefined {
  let best: T | undefined;
  let most = -Infinity;
  for (const thing of things) {
    const value = worth(thing);
    if (value <= most + 1e-12) continue;
    best = thing;
    most = value;
  }
  return best;
}
