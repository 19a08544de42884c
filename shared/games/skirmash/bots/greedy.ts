import { meanOf } from '../../../dice/chances';
import { gapBetween } from '../../../table/bases';
import { actionOdds } from '../odds';
import type { SkirmashOptions } from '../options';
import { woundsLeft } from '../state';
import { contactPlaces, moverIn } from '../table/previews';
import { obstructionIn, pathsIn, touched, type Scene } from '../table/scene';
import type { Aims } from './aims';
import { stakeOf, stakeWithin, standsForGoals } from './objectives';
import { DO_NOTHING, gainOf, mostOf, oddsOf, type Deed, type Plan, type Strike, type Turn } from './plans';
import { standAt, standsWithin, type Stand } from './stands';

// `greedy` does the most harm that it can expect from the present activation, and thinks no further.

export function moveTo({ at, cost }: Pick<Stand, 'at' | 'cost'>): Deed[] {
  return cost > 0 ? [{ type: 'move', to: at, cost }] : [];
}

export function shotsFrom({ seen, touching }: Stand, dice: number, { shot, options }: Turn): Strike[] {
  if (shot || dice < 1 || (touching.length > 0 && options.shootInContact === 'forbidden')) return [];
  return seen.map(({ target, cover }) => ({ type: 'shoot', target, dice, cover }));
}

export function meleesFrom({ touching }: Stand, { fought }: Turn): Strike[] {
  return fought ? [] : touching.map((target) => ({ type: 'melee', target }));
}

/** One strike, and then whichever of the others is best once its result is known. */
export function inTurn(first: Strike, others: Strike[], turn: Turn): { second: Strike[]; gain: number } {
  const { options } = turn;
  const odds = oddsOf(first, turn);
  let gain = gainOf(odds, first.target, options);
  if (others.length === 0) return { second: [], gain };
  const after = (strike: Strike, wounds: number): number =>
    gainOf(oddsOf(strike, turn), strike.target, options, strike.target === first.target ? wounds : 0);
  const same = others.find(({ target }) => target === first.target);
  const elsewhere = Math.max(0, ...others.map((strike) => (strike === same ? 0 : after(strike, 0))));
  odds.forEach((chance, wounds) => (gain += chance * Math.max(elsewhere, same ? after(same, wounds) : 0)));
  const likely = Math.min(odds.indexOf(Math.max(...odds)), woundsLeft(first.target, options) - 1);
  return { second: [mostOf(others, (strike) => after(strike, likely))!], gain };
}

/** Every way to attack from these stands, of which the first is where the figure is. */
export function attackPlans(turn: Turn, stands: Stand[]): Plan[] {
  const plans: Plan[] = [];
  for (const stand of stands) {
    const dice = turn.actions - stand.cost;
    if (dice < 0) continue;
    const [move, shots, melees] = [moveTo(stand), shotsFrom(stand, dice, turn), meleesFrom(stand, turn)];
    for (const first of melees.length > 0 ? melees : shots) {
      const { second, gain } = inTurn(first, first.type === 'melee' ? shots : [], turn);
      plans.push({ deeds: [...move, first, ...second], gain });
    }
    if (stand.cost === 0 || melees.length === 0) continue;
    for (const shot of shotsFrom(stands[0]!, dice, turn)) {
      const { second, gain } = inTurn(shot, melees, turn);
      plans.push({ deeds: [shot, ...move, ...second], gain });
    }
  }
  return plans.filter(({ gain }) => gain > 0);
}

/** Those, and for a figure that is in contact, the ways to fight first and then go and shoot. */
function everyAttack(turn: Turn, stands: Stand[]): Plan[] {
  const leavings = meleesFrom(stands[0]!, turn).flatMap((melee) =>
    stands.slice(1).flatMap((stand) => {
      const { second, gain } = inTurn(melee, shotsFrom(stand, turn.actions - stand.cost, turn), turn);
      return second.length > 0 && gain > 0 ? [{ deeds: [melee, ...moveTo(stand), ...second], gain }] : [];
    }),
  );
  return [...attackPlans(turn, stands), ...leavings];
}

/** As far as it can get on the shortest way to any enemy. */
export function closingPlan({ scene, actions }: Turn): Plan {
  if (actions === 0 || touched(scene).length > 0) return DO_NOTHING;
  const paths = pathsIn(scene);
  const goals = scene.enemies
    .flatMap(({ figure }) => contactPlaces(scene, figure.id, 6))
    .filter((place) => !obstructionIn(scene, place));
  const goal = mostOf(goals, (place) => -paths.lengthTo(place));
  if (!goal) return DO_NOTHING;
  const { to, cost } = moverIn(scene, actions).towards(goal);
  return { deeds: moveTo({ at: to, cost }), gain: 0 };
}

/** The ways to make for a scenario's goals: with no attack, with one from the new place, and with a shot first. */
export function goalPlans(turn: Turn): Plan[] {
  const [here, stands] = [standAt(turn.scene, turn.scene.base, 0), standsForGoals(turn)];
  if (stands.length === 0) return [];
  const moves = stands.flatMap((stand) => [
    { deeds: moveTo(stand), gain: 0 },
    ...shotsFrom(here, turn.actions - stand.cost, turn).map((shot) => ({
      deeds: [shot, ...moveTo(stand)],
      gain: inTurn(shot, [], turn).gain,
    })),
  ]);
  return [...moves, ...attackPlans(turn, [here, ...stands])];
}

/** The best of the plans that `fits` allows. */
export function greedyPlan(turn: Turn, fits: (plan: Plan) => boolean = () => true): Plan {
  const plans = everyAttack(turn, standsWithin(turn.scene, turn.actions, turn.options)).filter(fits);
  if (turn.aims) {
    const all = [...plans, ...[closingPlan(turn), DO_NOTHING, ...goalPlans(turn)].filter(fits)];
    return mostOf(all, (plan) => plan.gain + stakeOf(plan, turn)) ?? DO_NOTHING;
  }
  return mostOf(plans, ({ gain }) => gain) ?? [closingPlan(turn)].find(fits) ?? DO_NOTHING;
}

/** The harm that a figure can expect to do if it is activated, over every roll for actions. */
export function expectedGain(scene: Scene, options: SkirmashOptions): number {
  const odds = actionOdds(scene.figure);
  const stands = standsWithin(scene, odds.length - 1, options);
  return odds.reduce((sum, chance, actions) => {
    if (chance === 0) return sum;
    const plans = everyAttack({ scene, options, actions, shot: false, fought: false }, stands);
    return sum + chance * (mostOf(plans, ({ gain }) => gain)?.gain ?? 0);
  }, 0);
}

/** The figure that can do most, in harm and for the objectives. If none can do any, the one nearest to an enemy. */
export function greedyFigure(
  scenes: Scene[],
  options: SkirmashOptions,
  aims?: Aims,
): { scene: Scene; gain: number; advances: boolean } {
  const rated = scenes.map((scene) => {
    const stake = aims ? stakeWithin(meanOf(actionOdds(scene.figure)), aims, scene) : 0;
    const harm = expectedGain(scene, options);
    return { scene, gain: Math.max(harm, stake), advances: stake > harm };
  });
  const range = ({ base, enemies }: Scene): number =>
    Math.min(...enemies.map((enemy) => gapBetween(base, enemy.base)));
  return mostOf(rated, ({ scene, gain }) => (gain > 0 ? gain : -1 - range(scene))) ?? rated[0]!;
}
