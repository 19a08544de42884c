import { nameOf } from '../base/names';
import { shuffled } from '../dice/deck';
import { seeded } from '../dice/roller';
import type { Finding } from '../engine/asides';
import type { Card, Deck, SoloSet } from './records';
import { STREAMS, type SoFar } from './so-far';

/** One copy of a card. */
interface Dealt {
  id: string;
  card: Card;
}

interface Pile {
  /** From the top. */
  left: Dealt[];
  /** Since the last shuffle, oldest first. */
  drawn: Dealt[];
}

/** Copies of a set have decks of the same ids. */
export const deckKey = (set: SoloSet, deck: Deck): string => `${set.id}/${deck.id}`;

export function copiesIn({ cards }: Deck): Dealt[] {
  return cards.flatMap((card) =>
    Array.from({ length: card.copies }, (_, copy) => ({ id: `${card.id}/${copy}`, card })),
  );
}

export function cardInWords(card: Card): string {
  return card.name.trim() && card.text.trim()
    ? `${card.name}: ${card.text}`
    : card.text.trim() || nameOf(card);
}

const hashOf = (text: string): number =>
  [...text].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0) >>> 8;

/** How a deck lies. The game's seed shuffles it, so an undo deals no new card. `since` is not yet in the log. */
export function pileOf(set: SoloSet, deck: Deck, game: SoFar, since: readonly Finding[] = []): Pile {
  const key = deckKey(set, deck);
  const events = game.asides.flatMap(({ aside }): (Finding | { is: 'shuffle'; deck: string })[] =>
    'findings' in aside ? aside.findings : aside.is === 'shuffle' ? [aside] : [],
  );
  const gone = new Set<string>();
  let shuffles = 0;
  for (const event of [...events, ...since]) {
    if (!('deck' in event) || event.deck !== key) continue;
    if (event.is === 'card' && !event.shuffles) gone.add(event.card);
    else {
      gone.clear();
      shuffles++;
    }
  }
  const copies = copiesIn(deck);
  const byId = new Map(copies.map((copy) => [copy.id, copy]));
  const order = shuffled(copies, seeded(game.seed, STREAMS.decks - hashOf(key), shuffles));
  return {
    left: order.filter(({ id }) => !gone.has(id)),
    drawn: [...gone].flatMap((id) => byId.get(id) ?? []),
  };
}
