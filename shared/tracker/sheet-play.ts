import type { JsonObject } from '../base/json';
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
  const draw = seeded(seed, -2, side);
  return cards
    .map((card) => ({ card, place: draw(0, 2 ** 30) }))
    .sort((a, b) => a.place - b.place)
    .flatMap(({ card }) => (hand.includes(card.id) || spent.includes(card.id) ? [] : card));
}
