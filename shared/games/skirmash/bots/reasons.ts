import type { JsonObject } from '../../../base/json';
import { percent } from '../../../base/percent';
import { unitName } from '../../../rules/two-sides';
import { dice, several } from '../../../rules/wording';
import { distance, type Point } from '../../../table/point';
import { inSight, viewOf } from '../../../table/sight';
import { isInside } from '../../../table/zones';
import { chanceOfAtLeast } from '../odds';
import { woundsLeft, type SkirmashSetup } from '../state';
import { baseOn } from '../table/setting';
import { drawAt } from './aims';
import { stakeOf } from './objectives';
import { endOf, mostOf, oddsOf, type Plan, type Strike, type Turn } from './plans';

/** Why a bot answered as it did, in ids and numbers. `reasonWords` puts it in a line. */
export type Reason = { id: keyof typeof WORDS; about: JsonObject };

/** What a plan is for. */
export function reasonFor(plan: Plan, turn: Turn): Reason {
  const [{ deeds }, { scene, options, aims }] = [plan, turn];
  const figure = scene.figure.id;
  const end = endOf(plan, turn);
  const seenBy = (place: Point): number =>
    scene.enemies.filter(({ base }) => inSight(scene.ground, place, base)).length;
  const strikes = deeds.filter((deed): deed is Strike => deed.type !== 'move');
  const [strike] = strikes;
  if (strike) {
    const odds = oddsOf(strike, turn);
    const last = deeds.at(-1)!;
    const about = {
      figure,
      target: strike.target.id,
      moves: deeds[0]!.type === 'move' ? deeds[0]!.cost : 0,
      wound: chanceOfAtLeast(odds, 1),
      kill: chanceOfAtLeast(odds, woundsLeft(strike.target, options)),
      then: strikes[1]?.type ?? null,
      kept: last.type === 'move' ? last.cost : 0,
    };
    return strike.type === 'melee'
      ? { id: 'melee', about }
      : { id: 'shoot', about: { ...about, dice: strike.dice, cover: strike.cover } };
  }
  const goal = aims && drawAt(end, aims, scene).goal;
  if (goal && deeds.length > 0 && stakeOf(plan, turn) > 0)
    return { id: isInside(goal.area, end) ? 'enter' : 'advance', about: { figure, zone: goal.name } };
  if (deeds.length === 0) return { id: 'hold', about: { figure, seenBy: seenBy(end) } };
  if (seenBy(end) < seenBy(scene.base)) return { id: 'hide', about: { figure, seenBy: seenBy(end) } };
  const sheltered = (place: Point): number =>
    scene.enemies.filter(({ base }) => viewOf(scene.ground, base, baseOn(place)) !== 'none').length;
  if (sheltered(end) > sheltered(scene.base)) return { id: 'cover', about: { figure } };
  const nearest = mostOf(scene.enemies, ({ base }) => -distance(end, base))!;
  const closes = distance(end, nearest.base) < distance(scene.base, nearest.base);
  return { id: closes ? 'close' : 'withdraw', about: { figure, target: nearest.figure.id } };
}

type Named = JsonObject & { figure: string; target: string };

function chances({ wound, kill }: Named): string {
  if (Number(kill) < 0.005) return `${percent(Number(wound))} to wound`;
  return wound === kill
    ? `${percent(Number(kill))} to kill`
    : `${percent(Number(wound))} to wound, ${percent(Number(kill))} to kill`;
}

function afterwards({ then, kept }: Named): string {
  if (then) return then === 'melee' ? ', with a charge to follow' : ', with a shot to follow';
  return kept ? `, keeping ${several(Number(kept), 'action')} for a move` : '';
}

const WORDS = {
  chance: () => 'Picked at random.',
  'play-on': () => 'The game is there to be played.',
  scenario: () => 'So the scenario says.',
  'most-needed': ({ figure }) => `${figure} can do the most for the objectives.`,
  advance: ({ figure, zone }) => `${figure} makes for ${zone}.`,
  enter: ({ figure, zone }) => `${figure} moves into ${zone}.`,
  'only-one': ({ figure }) => `${figure} is the only fresh figure.`,
  'most-harm': ({ figure }) => `${figure} can do the most harm just now.`,
  nearest: ({ figure }) => `Nobody can attack yet, and ${figure} is nearest to the enemy.`,
  'best-line': ({ figure }) => `Looking ahead, the game goes best if ${figure} acts now.`,
  again: ({ figure }) => `${figure} can do more before the enemy replies.`,
  'hand-over': ({ figure }) => `${figure} does better to stay fresh than to risk another check.`,
  shoot: (about) => {
    const { figure, target, moves, cover } = about;
    const shot = `${dice(Number(about.dice))} at ${target}${cover === 'none' ? '' : ` in ${cover} cover`}`;
    return `${figure} ${moves ? 'moves for a shot of' : 'shoots'} ${shot} (${chances(about)})${afterwards(about)}.`;
  },
  melee: (about) =>
    `${about.figure} ${about.moves ? 'charges' : 'fights'} ${about.target} (${chances(about)})${afterwards(about)}.`,
  hold: ({ figure, seenBy }) =>
    seenBy ? `${figure} has nothing better to do than stay.` : `${figure} stays out of the enemy’s sight.`,
  hide: ({ figure, seenBy }) =>
    seenBy
      ? `${figure} moves to where only ${seenBy === 1 ? 'one enemy sees' : `${seenBy} enemies see`} it.`
      : `${figure} gets out of the enemy’s sight.`,
  cover: ({ figure }) => `${figure} takes cover.`,
  close: ({ figure, target }) => `${figure} closes on ${target}.`,
  withdraw: ({ figure, target }) => `${figure} keeps its distance from ${target}.`,
} satisfies Record<string, (about: Named) => string>;

/** It reads as well for a hint as for a bot's own move. */
export function reasonWords({ id, about }: Reason, setup: SkirmashSetup): string {
  return WORDS[id]({
    ...about,
    figure: unitName(setup, about.figure),
    target: unitName(setup, about.target),
  });
}
