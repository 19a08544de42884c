import { centimetres, givesCentimetres, withCentimetres } from '../../base/lengths';
import { cardInWords } from '../decks';
import { BATTLES } from './battles';
import { SKIRMISHES } from './skirmishes';

/** A sentence without its dice or what they gave, and without the brackets of its links. */
const gist = (text: string): string => text.replace(/\[D\d[^\]]*\]|\d+|[[\]]/g, '');

let ours: Set<string> | undefined;

/** Dice that are yet to be thrown have no length, so the rate is given. */
const withRate = (text: string): string => text.replaceAll('] inches', `] inches (${centimetres(1)} each)`);

/** A row, a card or a result with its centimetres, if it is one that we wrote. The user's own stay as written. */
export function measured(text: string): string {
  if (!givesCentimetres() || !text.includes(' inch')) return text;
  ours ??= new Set(
    [BATTLES, SKIRMISHES]
      .flatMap(({ tables, decks }) => [
        ...tables.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells)),
        ...decks.flatMap(({ cards }) => cards.flatMap((card) => [card.text, cardInWords(card)])),
      ])
      .map(gist),
  );
  return ours.has(gist(text)) ? withRate(withCentimetres(text)) : text;
}
