import { seeded } from '../../../dice/roller';
import type { Side } from '../../../rules/one-on-one';
import { COVERS } from '../rolls';
import { judge } from './judge';
import type { Deed } from './plans';
import { countOf, restore, staysFresh, type Actor, type Sketch } from './sketch';
import { tacticsIn, type Luck } from './tactics';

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

/** The activations imagined after the opening. More add as much luck as they add insight. */
const HORIZON = 5;
/** In the last round only the score matters, so it is worth playing out. */
const LAST_HORIZON = 24;

/** A prime, so that no two games of a decision start at the same place. */
const LUCKS = 8191;
let lucks: Luck[] | undefined;

function drawLucks(): Luck[] {
  const draw = seeded(0, -13);
  const luck = (): number => draw(0, 2 ** 24 - 1) / 2 ** 24;
  return Array.from({ length: LUCKS }, () => ({
    order: luck(),
    actions: luck(),
    melee: luck(),
    shot: luck(),
    check: luck(),
  }));
}

/** It follows the order of play only roughly: after the present d20 order, it draws from the bag. */
export function lookahead(sketch: Sketch, side: Side, salt: number): Lookahead {
  const { state, options, spots, actors, teams, byId } = sketch;
  const [firsts, seconds] = teams as [Actor[], Actor[]];
  const tactics = tacticsIn(sketch);
  const allLuck = (lucks ??= drawLucks());
  const queue = state.queue.flatMap((id) => byId.get(id) ?? []);
  // Each side has its own run of luck, which an extra activation for the other does not shift.
  const runs = [0, 0];
  let work = 0;

  function nextLuck(mover: number): Luck {
    work++;
    return allLuck[runs[mover]!++ % LUCKS]!;
  }

  function carryOut({ actor, deeds }: NonNullable<Opening>, luck: Luck, game: number): void {
    // Steps of the golden ratio spread the luck of the opening's own shot evenly over the games.
    const even = ((game + salt) * 0.6180339887) % 1;
    for (const deed of deeds) {
      if (deed.type === 'move') actor.spot = spots.at(deed.to);
      else if (deed.type === 'melee') tactics.fight(actor, byId.get(deed.target.id)!, luck.melee);
      else tactics.shoot(actor, byId.get(deed.target.id)!, deed.dice, COVERS.indexOf(deed.cover), even);
    }
  }

  /** Gives the actor if it may go again at once. */
  function tire(actor: Actor, last: boolean, luck: Luck): Actor | null {
    actor.fresh = !last && !options.once && luck.check < staysFresh(actor, options);
    actor.checks++;
    return actor.fresh && options.berserker ? actor : null;
  }

  /** Gives the round that it has come to. */
  function playOn(after: Luck, berserker: Actor | null): number {
    let { round } = state;
    let [luck, again] = [after, berserker];
    let mover: number | null = 1 - side;
    let waiting = queue;
    for (let depth = 0; countOf(firsts, 'living') > 0 && countOf(seconds, 'living') > 0; depth++) {
      const first = countOf(firsts, 'fresh');
      const second = countOf(seconds, 'fresh');
      if (first + second === 0) {
        if (++round > options.rounds) break;
        for (const actor of actors) Object.assign(actor, { fresh: actor.left > 0, checks: 0 });
        [mover, waiting] = [null, []];
        continue;
      }
      if (depth >= (round < options.rounds ? HORIZON : LAST_HORIZON)) break;
      const last = first === 0 || second === 0;
      if (last) mover = first > 0 ? 0 : 1;
      else if (options.activation === 'alternate') mover ??= luck.order < 0.5 ? 0 : 1;
      else mover = luck.order * (first + second) < first ? 0 : 1;
      const bound = last ? null : (again ?? waiting.find(({ fresh }) => fresh));
      const actor: Actor = bound ?? tactics.pick(teams[mover]!);
      if (waiting.length > 0) waiting = waiting.filter((other) => other !== actor);
      luck = nextLuck(actor.figure.side);
      tactics.act(actor, luck);
      again = tire(actor, last, luck);
      mover = 1 - actor.figure.side;
    }
    return round;
  }

  function imagine(opening: Opening, game: number): number {
    restore(sketch);
    runs[side] = salt + game * 13;
    runs[1 - side] = salt * 7 + game * 17 + 1;
    const luck = nextLuck(side);
    if (opening) carryOut(opening, luck, game);
    const standing = judge(sketch, playOn(luck, opening && tire(opening.actor, opening.last, luck)));
    return side === 0 ? standing : -standing;
  }

  return { imagine, work: () => work };
}
