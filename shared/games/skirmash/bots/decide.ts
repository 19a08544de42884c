import { InputError } from '../../../base/input-error';
import { seeded, type Draw } from '../../../dice/roller';
import { plainAnswer } from '../../../engine/answers';
import type { Answer, ChoicePrompt, FactsPrompt, Prompt } from '../../../engine/prompts';
import type { Side } from '../../../rules/one-on-one';
import { isScenarioPrompt } from '../../../scenarios/play/words';
import type { SkirmashSetup, SkirmashState } from '../state';
import { moveAnswer } from '../table/previews';
import { sceneOf, viewAt } from '../table/scene';
import { tableOf, type BotId } from '../table/setting';
import { aimsOf } from './aims';
import { bestFigure, bestPlan, WORK, type Thinking } from './best';
import { greedyFigure, greedyPlan } from './greedy';
import { DO_NOTHING, type Plan, type Turn } from './plans';
import { randomAnswer } from './random';
import { reasonFor, type Reason } from './reasons';
import { sketchOf } from './sketch';

/** All that a bot is told, which is what a player sees. It is plain JSON, so it can be sent to a worker. */
export interface Situation {
  /** With any reinforcements, as `present` gives it. */
  setup: SkirmashSetup;
  state: SkirmashState;
  prompt: ChoicePrompt | FactsPrompt;
  /** For the bot's own choices: `botSeed(game.seed)`. */
  seed: number;
}

export type Decision = { answer: Answer; reason: Reason };

export const BOT_NAMES: Record<BotId, { name: string; blurb: string }> = {
  random: { name: 'Random', blurb: 'Does anything that is legal.' },
  greedy: { name: 'Greedy', blurb: 'Does the most harm that it can now, and never thinks of the reply.' },
  best: { name: 'Best', blurb: 'Looks ahead: it uses cover, picks its moment and watches the score.' },
};

/** A seed for the bots of a game, which is not the seed of its dice. */
export function botSeed(gameSeed: number): number {
  return seeded(gameSeed, -11)(0, 2 ** 30);
}

/** The bot whose prompt this is, dice included. Null for a person's, for one that is either side's, and off the table. */
export function botAt(setup: SkirmashSetup, { side }: Prompt): BotId | null {
  const player = side === null ? undefined : tableOf(setup)?.players[side];
  return !player || player === 'person' ? null : player;
}

/**
 * A bot's answer to any prompt but dice, for its own side or as a hint for a person's. The same situation always gets
 * the same answer, so undo and resuming need nothing of it. In the app, run it as the pool's task `askBot`.
 */
export function askBot(bot: BotId, situation: Situation, work = WORK): Decision {
  const { setup, state, prompt } = situation;
  if (!tableOf(setup))
    throw new InputError('A bot can only play on the virtual table, where it sees the figures.');
  if (prompt.id === 'ending') return { answer: option('open'), reason: { id: 'play-on', about: {} } };
  if (isScenarioPrompt(prompt)) return { answer: plainAnswer(prompt), reason: { id: 'scenario', about: {} } };
  if (bot === 'random') {
    const answer = randomAnswer(prompt, () => turnIn(situation), drawFor(situation));
    return { answer, reason: { id: 'chance', about: {} } };
  }
  return state.activation ? actIn(bot, situation, work) : pickIn(bot, situation, work);
}

function option(id: string): Answer {
  return { type: 'option', id };
}

/** Random numbers that depend on the seed and on how things stand. */
function drawFor({ seed, state }: Situation): Draw {
  const text = JSON.stringify(state);
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return seeded(seed, -12, hash);
}

function turnIn({ state, setup }: Situation): Turn {
  const { figure, actions, shot, fought } = state.activation!;
  const scene = sceneOf(state, setup, figure);
  const aims = aimsOf(setup, scene.figure.side, state.round);
  return { scene, options: setup.options, actions: actions!, shot, fought, aims };
}

function thinking({ state, setup, prompt, seed }: Situation, work: number): Thinking {
  const salt = seeded(seed, -14, state.round)(0, 2 ** 20);
  const side = prompt.side as Side;
  return { sketch: sketchOf(state, setup), side, work, salt, aims: aimsOf(setup, side, state.round) };
}

function pickIn(bot: BotId, situation: Situation, work: number): Decision {
  const { state, setup } = situation;
  const { id: asked, options } = situation.prompt as ChoicePrompt;
  const scenes = options.flatMap(({ unit }) => (unit ? [sceneOf(state, setup, unit)] : []));
  const about = { figure: scenes[0]!.figure.id };
  const how = { last: asked === 'last', mayPass: asked === 'again' };
  if (how.mayPass) {
    const id = bot === 'greedy' || bestFigure(scenes, how, thinking(situation, work)) ? 'again' : 'hand-over';
    return { answer: option(id), reason: { id, about } };
  }
  const picked = (id: Reason['id'], figure: string): Decision => ({
    answer: option(figure),
    reason: { id, about: { figure } },
  });
  if (scenes.length === 1) return picked('only-one', about.figure);
  if (bot === 'best')
    return picked('best-line', bestFigure(scenes, how, thinking(situation, work))!.figure.id);
  const aims = aimsOf(setup, scenes[0]!.figure.side, state.round);
  const { scene, gain, advances } = greedyFigure(scenes, setup.options, aims);
  return picked(advances ? 'most-needed' : gain > 0 ? 'most-harm' : 'nearest', scene.figure.id);
}

let lastPlan: { key: string; plan: Plan } | undefined;

function actIn(bot: BotId, situation: Situation, work: number): Decision {
  const { state, setup, prompt, seed } = situation;
  const turn = turnIn(situation);
  const think = (fits?: (plan: Plan) => boolean): Plan =>
    bot === 'best' ? bestPlan(turn, thinking(situation, work), fits) : greedyPlan(turn, fits);
  // "Move" and "where to?" are two prompts about one plan, which need not be thought out twice.
  const activation = { ...state.activation, target: null };
  const key = JSON.stringify([
    bot,
    work,
    seed,
    { ...state, activation },
    setup.options,
    tableOf(setup)!.board,
    turn.aims,
  ]);
  if (lastPlan?.key !== key) lastPlan = { key, plan: think() };

  // A person who asks for a hint may have begun something else.
  const fits = ({ deeds: [deed] }: Plan): boolean => {
    if (prompt.id === 'aim') return deed?.type === 'shoot' && deed.target.id === prompt.about.target;
    return (
      prompt.id === 'act' || (prompt.id === 'move' ? !deed || deed.type === 'move' : deed?.type === 'melee')
    );
  };
  const plan = fits(lastPlan.plan) ? lastPlan.plan : think(fits);
  const begun = plan.deeds.length > 0 ? plan : asBegun(situation, turn);
  return { answer: firstStepOf(begun, prompt, turn), reason: reasonFor(begun, turn) };
}

/** An attack that a person has begun and that no plan would have: it can only be made in full. */
function asBegun({ prompt }: Situation, { scene, actions }: Turn): Plan {
  const id =
    prompt.type === 'choice' ? prompt.id === 'contact' && prompt.options[0]!.id : prompt.about.target;
  const target = scene.enemies.find(({ figure }) => figure.id === id)?.figure;
  if (!target) return DO_NOTHING;
  const cover = viewAt(scene, target.id) ?? 'none';
  return {
    deeds: [
      prompt.id === 'aim' ? { type: 'shoot', target, dice: actions, cover } : { type: 'melee', target },
    ],
    gain: 0,
  };
}

function firstStepOf({ deeds: [deed] }: Plan, prompt: Prompt, { scene }: Turn): Answer {
  if (prompt.id === 'move') return moveAnswer(deed?.type === 'move' ? deed.to : scene.base);
  if (!deed) return option('done');
  if (deed.type === 'move') return option('move');
  if (deed.type === 'melee') return option(prompt.id === 'act' ? 'melee' : deed.target.id);
  return prompt.id === 'act'
    ? option(`shoot:${deed.target.id}`)
    : { type: 'facts', facts: { dice: deed.dice } };
}
