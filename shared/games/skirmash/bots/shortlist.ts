import { distance, roundedPoint } from '../../../table/point';
import { chanceOfAtLeast } from '../odds';
import { woundsLeft } from '../state';
import { attackPlans, closingPlan, goalPlans, inTurn, meleesFrom, moveTo, shotsFrom } from './greedy';
import { stakeOf } from './objectives';
import { mostOf, oddsOf, type Plan, type Strike, type Turn } from './plans';
import { threat, type Sketch } from './sketch';
import type { Spot } from './spots';
import { costsIn, standAt, standsWithin, type Stand } from './stands';

/** A plan, with the harm in kills that its figure can expect where it ends, and what it does for any objectives. */
export type Candidate = Plan & { exposure: number; stake: number };

/** A place that the figure can get to, and what each enemy could do to it there. */
type Place = { spot: Spot; cost: number; threats: number[]; exposure: number };

/** How much a kill risked weighs against a kill made: each of these has its favourites on the list. */
const CAUTIONS = [0.15, 0.6, 1.4];
/** The most actions that are kept back from a shot, to get away with. */
const MOST_KEPT = 4;
/** How many of the ways to make for a scenario's goals are listed. */
const FOR_GOALS = 6;
/** An exhausted enemy can do nothing until the next round. */
const EXHAUSTED_THREAT = 0.5;

/** A first guess at a plan's worth, before looking ahead. */
export function promise({ gain, exposure, stake }: Candidate): number {
  return gain + stake - CAUTIONS[1]! * exposure;
}

/** A few dozen plans that differ in kind: bold and careful attacks on each enemy, and moves in each direction. */
export function shortlist(turn: Turn, sketch: Sketch): Candidate[] {
  const { scene, actions } = turn;
  const actor = sketch.byId.get(scene.figure.id)!;

  function placeAt(spot: Spot, cost: number): Place {
    const threats = actor.enemies.map(
      (enemy) => (enemy.fresh ? 1 : EXHAUSTED_THREAT) * threat(sketch, enemy, enemy.home, actor, spot),
    );
    return { spot, cost, threats, exposure: exposureTo(threats) };
  }

  /** Its exposure counts a target for as much as it is likely to survive. */
  function candidate(plan: Plan, end: Place): Candidate {
    const threats = [...end.threats];
    for (const deed of plan.deeds) {
      if (deed.type === 'move') continue;
      const kill = chanceOfAtLeast(oddsOf(deed, turn), woundsLeft(deed.target, turn.options));
      threats[actor.enemies.findIndex(({ figure }) => figure === deed.target)]! *= 1 - kill;
    }
    return { ...plan, exposure: exposureTo(threats), stake: stakeOf(plan, turn) };
  }

  function ending(plan: Plan): Candidate {
    const end = plan.deeds.findLast((deed) => deed.type === 'move')?.to;
    return candidate(plan, placeAt(end ? sketch.spots.at(end) : actor.home, 0));
  }

  const costOf = costsIn(scene, actions);
  const here = placeAt(actor.home, 0);
  const places = [here];
  for (const spot of sketch.spots.around(scene.base, actions)) {
    const cost = costOf(spot);
    if (cost > 0 && cost <= actions) places.push(placeAt(spot, cost));
  }
  const safest = places.toSorted((a, b) => a.exposure - b.exposure);

  /** Attacks from a stand that keep some actions, or none, to move on to a safer place. */
  function attacksFrom(stand: Stand, place: Place): Candidate[] {
    const spare = actions - stand.cost;
    const melees = meleesFrom(stand, turn);
    const found: Candidate[] = [];
    let least = Infinity;
    for (let kept = 0; kept <= Math.min(spare, MOST_KEPT); kept++) {
      const end = kept === 0 ? place : safest.find(({ spot }) => distance(spot, place.spot) <= kept);
      if (!end || end.exposure >= least - 0.01) continue;
      least = end.exposure;
      const shots = shotsFrom(stand, spare - kept, turn);
      for (const first of melees.length > 0 ? melees : shots) {
        const { second, gain } = inTurn(first, first.type === 'melee' ? shots : [], turn);
        const deeds = [
          ...moveTo(stand),
          first,
          ...second,
          ...moveTo({ at: roundedPoint(end.spot), cost: kept }),
        ];
        if (gain > 0) found.push(candidate({ deeds, gain }, end));
      }
    }
    return found;
  }

  const attacks: Candidate[] = [];
  if (!turn.shot || !turn.fought) {
    const stands = standsWithin(scene, actions, turn.options);
    attacks.push(...attackPlans(turn, stands).map(ending));
    for (const stand of stands)
      attacks.push(...attacksFrom(stand, placeAt(sketch.spots.at(stand.at), stand.cost)));
    for (const place of turn.shot ? [] : places.slice(1))
      if (place.cost < actions)
        attacks.push(...attacksFrom(standAt(scene, roundedPoint(place.spot), place.cost), place));
  }

  const chosen = new Set<Candidate>();
  for (const { figure } of actor.enemies) {
    const against = attacks.filter(
      ({ deeds }) => (deeds.find(({ type }) => type !== 'move') as Strike).target === figure,
    );
    for (const caution of against.length > 0 ? CAUTIONS : [])
      chosen.add(mostOf(against, ({ gain, exposure, stake }) => gain + stake - caution * exposure)!);
  }
  const moves = safestByQuarter(safest, here, actions).map((place) =>
    candidate({ deeds: moveTo({ at: roundedPoint(place.spot), cost: place.cost }), gain: 0 }, place),
  );
  const closing = closingPlan(turn);
  const forGoals = goalPlans(turn)
    .map(ending)
    .sort((a, b) => promise(b) - promise(a));
  return [
    ...chosen,
    ...moves,
    ...forGoals.slice(0, FOR_GOALS),
    ...(closing.deeds.length > 0 ? [ending(closing)] : []),
  ];
}

/** The worst threat counts in full. The others come later, if at all. */
function exposureTo(threats: number[]): number {
  const worst = Math.max(...threats);
  return worst + 0.3 * (threats.reduce((sum, each) => sum + each, 0) - worst);
}

/** Staying put, and the safest place, near and far, in each of the four quarters round it. */
function safestByQuarter(safest: Place[], here: Place, actions: number): Place[] {
  const best = new Map<string, Place>();
  for (const place of safest) {
    const key = `${place.spot.x < here.spot.x} ${place.spot.y < here.spot.y} ${place.cost > actions * 0.6}`;
    if (place !== here && !best.has(key)) best.set(key, place);
  }
  return [here, ...best.values()];
}
