import { seeded } from '../../../dice/roller';
import { SIDES, type Side } from '../../one-on-one';
import { shotOdds, type Odds } from '../odds';
import { COVERS } from '../rolls';
import { killsBy, woundsLeft } from '../state';
import type { Deed } from './plans';
import { shareOfKill, staysFresh, woundsBy, type Actor, type Sketch } from './sketch';
import type { Approach } from './spots';
import { T } from './tune';

/** A way for the game to go on: what a figure does with the rest of its activation. Without one, the go passes. */
export type Opening = { actor: Actor; deeds: Deed[]; last: boolean } | null;

export interface Lookahead {
  /**
   * How one imagined game goes for the side, from -1 to 1. Games with the same number meet the same luck, so that
   * what differs between two openings is mostly the openings.
   */
  imagine(opening: Opening, game: number): number;
  /** The activations imagined so far. */
  work(): number;
}

const LUCKS = 2 ** 14;
/** An activation's luck: whose go it is, actions, melee, shot and Stamina check. */
const [ORDER, ACTIONS, MELEE, SHOT, CHECK, PER_ACTIVATION] = [0, 1, 2, 3, 4, 5];
let lucks: Float64Array | undefined;

function outcome(odds: Odds, luck: number): number {
  let value = 0;
  for (let left = luck - odds[0]!; left >= 0 && value < odds.length - 1; left -= odds[value]!) value++;
  return value;
}

/** From -1 to 1, and steepest at 0. */
function squashed(lead: number): number {
  return lead / Math.sqrt(1 + lead * lead);
}

/** Imagined games in which, after the opening, both sides make for the best attack that they can see. */
export function lookahead(sketch: Sketch, side: Side, salt: number): Lookahead {
  const { state, options, spots, actors, byId } = sketch;
  const draw = seeded(0, -13);
  const luck = (lucks ??= Float64Array.from({ length: LUCKS }, () => draw(0, 2 ** 24 - 1) / 2 ** 24));
  const teams = SIDES.map((each) => actors.filter(({ figure }) => figure.side === each));
  const killed = SIDES.map((each) => killsBy(state, each, options));
  const queue = state.queue.flatMap((id) => byId.get(id) ?? []);
  const appeal = actors.map(({ power, figure }) => {
    const team = teams[figure.side]!;
    return 1 - T.danger + (T.danger * power * team.length) / team.reduce((sum, each) => sum + each.power, 0);
  });
  let work = 0;
  let from = 0;
  const fortune = (of: number): number => luck[(from + of) % LUCKS]!;

  function hurt(target: Actor, odds: Odds, chance: number): void {
    target.left = Math.max(target.left - outcome(odds, chance), 0);
    if (target.left === 0) target.fresh = false;
  }

  function shoot(actor: Actor, target: Actor, dice: number, cover: number, chance: number): void {
    const known = actor.against[target.index]!.shots[cover]!;
    hurt(
      target,
      (known[dice] ??= shotOdds(actor.figure, target.figure, dice, COVERS[cover]!, options)),
      chance,
    );
  }

  const aim: { target: Actor | null; approach: Approach | null } = { target: null, approach: null };

  /** How good the actor's best attack is. It leaves that attack in `aim`. */
  function takeAim(actor: Actor, actions: number | null): number {
    let most = 0;
    aim.target = null;
    for (const target of actor.enemies) {
      if (target.left === 0) continue;
      const weight = appeal[target.index]! * (target.fresh ? T.fresh : 1);
      for (const approach of spots.approaches(actor.spot, target.spot)) {
        const worth = weight * shareOfKill(woundsBy(actor, target, approach, actions), target.left);
        if (worth <= most) continue;
        most = worth;
        aim.target = target;
        aim.approach = approach;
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

  function attack(actor: Actor): void {
    const actions = outcome(actor.actions, fortune(ACTIONS));
    takeAim(actor, actions);
    const { target, approach } = aim;
    if (!target || !approach) return close(actor, actions);
    actor.spot = approach.spot;
    if (approach.contact) hurt(target, actor.against[target.index]!.melee, fortune(MELEE));
    if (actions > approach.cost) shoot(actor, target, actions - approach.cost, approach.cover, fortune(SHOT));
  }

  function close(actor: Actor, actions: number): void {
    const { x, y } = actor.spot;
    const range = ({ spot }: Actor): number => (spot.x - x) * (spot.x - x) + (spot.y - y) * (spot.y - y);
    const nearest = actor.enemies
      .filter(({ left }) => left > 0)
      .reduce((a, b) => (range(b) < range(a) ? b : a));
    actor.spot = spots.towards(actor.spot, nearest.spot, actions);
  }

  function carryOut(actor: Actor, deeds: Deed[], game: number): void {
    for (const deed of deeds) {
      if (deed.type === 'move') actor.spot = spots.at(deed.to);
      else {
        const target = byId.get(deed.target.id)!;
        // Steps of the golden ratio spread the luck of the opening's own shot evenly over the games.
        const even = ((game + salt) * 0.6180339887) % 1;
        if (deed.type === 'melee') hurt(target, actor.against[target.index]!.melee, fortune(MELEE));
        else shoot(actor, target, deed.dice, COVERS.indexOf(deed.cover), even);
      }
    }
  }

  /** Gives whether it may go again at once. */
  function tire(actor: Actor, last: boolean): boolean {
    actor.fresh = !last && !options.once && fortune(CHECK) < staysFresh(actor, options);
    actor.checks++;
    return actor.fresh && options.berserker;
  }

  function count(team: Actor[], only: 'fresh' | 'living'): number {
    let figures = 0;
    for (const actor of team) if (only === 'fresh' ? actor.fresh : actor.left > 0) figures++;
    return figures;
  }

  /** Lanchester's square law: what a side deals, times what it can take. */
  function strength(team: Actor[]): number {
    let [power, wounds, own] = [0, 0, 0];
    for (const actor of team) {
      if (actor.left === 0) continue;
      const deals = actor.power * (actor.fresh ? 1 + T.tempo : 1);
      const takes = (actor.left + 0.5) * actor.toughness;
      power += deals;
      wounds += takes;
      own += deals * takes;
    }
    return Math.sqrt(power * wounds + own);
  }

  /** For side 0. The score counts for more, and strength for less, as the rounds run out. */
  function judge(round: number): number {
    const [first, second] = [strength(teams[0]!), strength(teams[1]!)];
    const might = squashed((T.steep * (first - second)) / (first + second));
    if (first === 0 || second === 0) return Math.sign(might);
    const kills = (each: Side): number =>
      killed[each]! + teams[1 - each]!.length - count(teams[1 - each]!, 'living');
    const lead = kills(0) - kills(1);
    if (round > options.rounds) return Math.sign(lead);
    const late = 0.5 / (options.rounds - round + 1);
    return (1 - late) * might + late * squashed(lead * 0.7);
  }

  function imagine(opening: Opening, game: number): number {
    for (const actor of actors) {
      actor.spot = actor.home;
      actor.left = woundsLeft(actor.figure, options);
      actor.fresh = !actor.figure.exhausted;
      actor.checks = actor.figure.checks;
    }
    // Each side has its own run of luck, which an extra activation for the other does not shift.
    const start = salt + game * 127;
    const next = [start, start + LUCKS / 2 + 61];
    const begin = (mover: number): void => {
      from = next[mover]!;
      next[mover] = from + PER_ACTIVATION;
      work++;
    };
    let round = state.round;
    let mover: number | null = 1 - side;
    let again: Actor | null = null;
    let queued = 0;
    begin(side);
    if (opening) {
      carryOut(opening.actor, opening.deeds, game);
      if (tire(opening.actor, opening.last)) again = opening.actor;
    }

    for (let depth = 0; count(teams[0]!, 'living') > 0 && count(teams[1]!, 'living') > 0; depth++) {
      const [first, second] = [count(teams[0]!, 'fresh'), count(teams[1]!, 'fresh')];
      if (first + second === 0) {
        if (++round > options.rounds) break;
        for (const actor of actors) [actor.fresh, actor.checks] = [actor.left > 0, 0];
        [mover, queued] = [null, queue.length];
        continue;
      }
      // The last round is played out, since then only the score matters.
      if (depth >= T.horizon && (round < options.rounds || depth >= 3 * T.horizon)) break;
      const last = first === 0 || second === 0;
      let actor = last ? null : again;
      if (last) mover = first > 0 ? 0 : 1;
      else if (options.activation === 'alternate') mover ??= fortune(ORDER) < 0.5 ? 0 : 1;
      else {
        while (!actor && queued < queue.length) if (queue[queued++]!.fresh) actor = queue[queued - 1]!;
        mover = fortune(ORDER) * (first + second) < first ? 0 : 1;
      }
      actor ??= pick(teams[mover]!);
      begin(actor.figure.side);
      attack(actor);
      again = tire(actor, last) ? actor : null;
      mover = 1 - actor.figure.side;
    }
    return side === 0 ? judge(round) : -judge(round);
  }

  return { imagine, work: () => work };
}
