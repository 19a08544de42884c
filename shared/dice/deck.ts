import type { Draw } from './roller';

/** The cards in an order that depends only on `draw`. Those added at the end leave the others' order alone. */
export function shuffled<Card>(cards: readonly Card[], draw: Draw): Card[] {
  return cards
    .map((card) => ({ card, place: draw(0, 2 ** 30) }))
    .sort((a, b) => a.place - b.place)
    .map(({ card }) => card);
}
