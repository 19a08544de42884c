import type { Pool } from '#shared/base/pool';
import { inputsOf } from '#shared/engine/log';
import type { Play, Present } from '#shared/engine/play';
import type { Asking } from '#shared/engine/procedure';
import { answered, replayStep } from '#shared/engine/run';
import { botSeed, type Decision, type Situation } from '#shared/games/skirmash/bots/decide';
import { reasonWords } from '#shared/games/skirmash/bots/reasons';
import type { SkirmashSetup } from '#shared/games/skirmash/state';
import type { BotId } from '#shared/games/skirmash/table/setting';
import type { Point } from '#shared/table/point';
import type { Order } from './orders';

/** Asks a bot, in a worker. Of the game's seed it is told only what gives away no dice. */
export function think(
  pool: Pool,
  bot: BotId,
  { game }: Play,
  { setup, state, prompt }: Pick<Present, 'setup' | 'state' | 'prompt'>,
  signal: AbortSignal,
): Promise<Decision> {
  const situation = { setup, state, prompt, seed: botSeed(game.seed) } as Situation;
  return pool.run('askBot', [bot, situation], signal);
}

export interface Advice {
  order: Order;
  why: string;
}

/** What the best bot would do next in a person's place. Its answers are tried on a copy, to learn where they lead. */
export async function advise(pool: Pool, play: Play, now: Present, signal: AbortSignal): Promise<Advice> {
  const { answer, reason } = await think(pool, 'best', play, now, signal);
  const why = reasonWords(reason, now.setup as SkirmashSetup);
  const prompt = now.prompt as Extract<Asking, { type: 'choice' }>;
  const { id, unit } = prompt.options.find((option) => answer.type === 'option' && option.id === answer.id)!;
  if (prompt.id !== 'act' || id === 'done') return { order: { option: id }, why };

  const inputs = [...inputsOf(now.log), answered(prompt, answer, 'app')];
  const { run } = replayStep(play.rules, play.opening.setup, now.before, inputs);
  const next = run.prompt!;
  if (next.type === 'dice') {
    const target = String(next.about.target);
    return { order: id === 'melee' ? { target, fight: true } : { target, dice: next.count }, why };
  }
  const detail = (await think(pool, 'best', play, run, signal)).answer;
  if (detail.type === 'option') return { order: { target: detail.id, fight: true }, why };
  const facts = detail.type === 'facts' ? detail.facts : {};
  return {
    order: unit ? { target: unit, dice: Number(facts.dice) } : { to: facts as Point, exact: true },
    why,
  };
}
