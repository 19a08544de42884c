import { inches } from '#shared/base/lengths';
import { percent } from '#shared/base/percent';
import type { Setup } from '#shared/engine/setup';
import { COVER_NAMES } from '#shared/games/skirmash/words';
import { unitName } from '#shared/rules/two-sides';
import { capitalised, dice as diceInWords, several } from '#shared/rules/wording';
import { placeInWords, taped } from '../../parts/table/drawing';
import type { Aim, Prospects, Step } from './forecast';
import type { Order } from './orders';

/** To the hundredth that is paid for: 3.01″ costs four actions, and must not read as 3″. */
export function costInWords({ inches: length, cost }: Step): string {
  return `${inches(length)} for ${several(cost, 'action')}`;
}

export function stepInWords(step: Step, { actions, sees, touches }: Prospects, setup: Setup): string {
  if (step.refusal) return step.refusal;
  return [
    step.wanted && `That is out of reach, at ${inches(step.wanted.inches)}, so it stops short.`,
    `${costInWords(step)}, leaving ${actions}.`,
    touches.length > 0 && `In contact with ${touches.map((id) => unitName(setup, id)).join(' and ')}.`,
    sees.length > 0 ? `In sight of ${sees.join(', ')}.` : 'Out of every enemy’s sight.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function sightInWords({ range, cover, inContact }: Aim): string {
  return `${inContact ? 'In contact' : taped(range)} · ${cover ? COVER_NAMES[cover] : 'Out of sight'}`;
}

/** For a screen reader, which is told each change of plan. */
export function planInWords(step: Step | null, aim: Aim | null, setup: Setup): string {
  const most = aim?.shots.at(-1);
  return [
    step && `To ${placeInWords(step.to)}.`,
    aim && `${unitName(setup, aim.target)}: ${sightInWords(aim)}.`,
    most &&
      `With ${diceInWords(most.dice)}, ${percent(most.wound)} to wound and ${percent(most.kill)} to kill.`,
    aim?.refusal,
  ]
    .filter(Boolean)
    .join(' ');
}

export function orderInWords({ to, target, dice, fight }: Order, setup: Setup): string {
  if (!target) return to ? 'Move there' : 'End the activation';
  const attack = fight ? `fight ${unitName(setup, target)}` : `shoot with ${diceInWords(dice!)}`;
  return to ? `Move and ${attack}` : capitalised(attack);
}
