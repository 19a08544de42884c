import type { Side } from '../../../rules/one-on-one';
import type { Scene } from '../table/scene';
import type { Aims } from './aims';
import { expectedGain } from './greedy';
import { lookahead, type Opening } from './lookahead';
import { DO_NOTHING, mostOf, type Plan, type Turn } from './plans';
import { promise, shortlist } from './shortlist';
import type { Sketch } from './sketch';

// `best` draws up a shortlist, imagines how the game goes on after each plan, and takes the one that goes best.

/** The activations that it imagines for one decision, in the app and on the command line alike. */
export const WORK = 40_000;

/** A move with no attack must promise this much more than staying put, or luck alone would have figures fidget. */
const INERTIA = 0.04;
/** The imagined games know nothing of objectives. In them, a kill is worth about this much. */
const STAKE = 0.5;
/** Of a larger side, it looks ahead only for the figures that can do most harm. */
const MOST_FIGURES = 8;

export interface Thinking {
  sketch: Sketch;
  side: Side;
  work: number;
  /** Picks the luck of the imagined games. */
  salt: number;
  aims?: Aims;
}

/** Something to choose. The imagined games take its openings in turn. */
interface Runner<Choice> {
  choice: Choice;
  openings: Opening[];
  promise: number;
  stake: number;
}

/** Successive halving: each heat has an equal share of the work, and the worse half then drops out. */
function race<Choice>(runners: Runner<Choice>[], { sketch, side, work, salt }: Thinking): Choice {
  const ahead = lookahead(sketch, side, salt);
  const heats = 32 - Math.clz32(runners.length - 1);
  let field = runners.map((runner) => ({ ...runner, total: 0 }));
  let games = 0;
  // Imagined figures never take cover, so the first guess keeps some say, until only the score matters.
  const lasting = sketch.state.round < sketch.options.rounds ? 0.25 : 0.02;
  for (let heat = 1; heat <= heats; heat++) {
    do {
      for (const runner of field)
        runner.total += ahead.imagine(runner.openings[games % runner.openings.length]!, games);
      games++;
    } while (ahead.work() < (work * heat) / heats);
    // The first guess counts for less as the games mount up.
    const guess = lasting + 24 / (40 + games);
    const worth = (runner: (typeof field)[number]): number =>
      runner.total / games + guess * runner.promise + STAKE * runner.stake;
    field = field.toSorted((a, b) => worth(b) - worth(a)).slice(0, Math.ceil(field.length / 2));
  }
  return field[0]!.choice;
}

/** The best of the plans that `fits` allows. */
export function bestPlan(turn: Turn, thinking: Thinking, fits: (plan: Plan) => boolean = () => true): Plan {
  const { sketch } = thinking;
  const actor = sketch.byId.get(turn.scene.figure.id)!;
  const { last } = sketch.state.activation!;
  const runners = shortlist(turn, sketch)
    .filter(fits)
    .map((plan) => ({
      choice: plan,
      openings: [{ actor, deeds: plan.deeds, last }],
      promise: promise(plan) - (plan.gain === 0 && plan.deeds.length > 0 ? INERTIA : 0),
      stake: plan.stake,
    }));
  return runners.length > 0 ? race(runners, thinking) : DO_NOTHING;
}

/** The rolls for actions that stand for a poor, a fair and a good one. */
function typicalActions(odds: readonly number[]): number[] {
  return [1 / 6, 1 / 2, 5 / 6].map((share) => {
    let sum = 0;
    return odds.findIndex((chance) => (sum += chance) >= share);
  });
}

function likeliest(scenes: Scene[], { options }: Sketch): Scene[] {
  if (scenes.length <= MOST_FIGURES) return scenes;
  const gains = new Map(scenes.map((scene) => [scene, expectedGain(scene, options)]));
  return scenes.toSorted((a, b) => gains.get(b)! - gains.get(a)!).slice(0, MOST_FIGURES);
}

/** The figure to activate. With `mayPass`, null if the side does better to activate none. */
export function bestFigure(
  scenes: Scene[],
  { last, mayPass }: { last: boolean; mayPass: boolean },
  thinking: Thinking,
): Scene | null {
  const { sketch } = thinking;
  if (scenes.length === 1 && !mayPass) return scenes[0]!;
  const runners = likeliest(scenes, sketch).map((scene): Runner<Scene | null> => {
    const actor = sketch.byId.get(scene.figure.id)!;
    const plans = typicalActions(actor.actions).map((actions) => {
      const turn = {
        scene,
        options: sketch.options,
        actions,
        shot: false,
        fought: false,
        aims: thinking.aims,
      };
      return mostOf(shortlist(turn, sketch), promise)!;
    });
    return {
      choice: scene,
      openings: plans.map(({ deeds }) => ({ actor, deeds, last })),
      promise: plans.reduce((sum, plan) => sum + plan.gain, 0) / plans.length,
      stake: plans.reduce((sum, plan) => sum + plan.stake, 0) / plans.length,
    };
  });
  return race(
    mayPass ? [...runners, { choice: null, openings: [null], promise: 0, stake: 0 }] : runners,
    thinking,
  );
}
