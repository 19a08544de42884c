import type { JsonObject } from '../base/json';
import { shuffled } from '../dice/deck';
import { seeded } from '../dice/roller';
import { MOST, type Mission } from '../engine/sheet/mission';
import type { Column } from '../engine/sheet/sheet';

/** The round that a score goes to unless another is named. Some games call it the turn. */
export function roundIn({ round, turn }: JsonObject): number {
  return Math.min(Math.max(Number(round ?? turn) || 1, 1), MOST.rounds);
}

/** The cards that a side has yet to draw, from the top. The game's seed shuffles them, so an undo deals no new ones. */
export function deckOf(
  { cards }: Mission,
  { hand, spent }: Column,
  seed: number,
  side: number,
): Mission['cards'] {
  const deck = shuffled(cards, seeded(seed, -2, side));
  return deck.filter(({ id }) => !hand.includes(id) && !spent.includes(id));
}
