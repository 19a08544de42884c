import type { Answer } from '#shared/engine/prompts';
import { moveAnswer } from '#shared/games/skirmash/table/previews';
import type { Point } from '#shared/table/point';
import type { OpenGame } from '../../screens/play/open-game.svelte';

/** What a player means by one gesture. It may take several answers, as a move and then a shot do. */
export interface Order {
  /** An option that needs nothing more, such as a figure to activate. */
  option?: string;
  to?: Point;
  /** Whether `to` is meant to the letter, as a hint's is, and so is not drawn into contact with an enemy near it. */
  exact?: boolean;
  target?: string;
  /** To shoot with. */
  dice?: number;
  fight?: boolean;
}

/** Answers the prompts that an order leads through, as one undo. The table leaves out those with only one answer. */
export function carryOut(game: OpenGame, { option, to, target, dice, fight }: Order): void {
  const pick = (id: string): Answer => ({ type: 'option', id });
  const answers: [prompt: string | undefined, Answer][] = [];
  if (option) answers.push([game.now.prompt?.id, pick(option)]);
  if (to) answers.push(['act', pick('move')], ['move', moveAnswer(to)]);
  if (target && fight) answers.push(['act', pick('melee')], ['contact', pick(target)]);
  else if (target && dice)
    answers.push(['act', pick(`shoot:${target}`)], ['aim', { type: 'facts', facts: { dice } }]);

  for (const [index, [prompt, answer]] of answers.entries()) {
    if (game.now.prompt?.id !== prompt) continue;
    if (!game.act({ type: 'answer', answer }, { joined: index > 0 })) return;
  }
}
