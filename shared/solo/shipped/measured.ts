import { givesCentimetres, withCentimetres } from '../../base/lengths';
import { cardInWords } from '../decks';
import { BATTLES } from './battles';
import { SKIRMISHES } from './skirmishes';

/** A sentence without its dice or what they gave, and without the brackets of its links. */
const gist = (text: string): string => text.replace(/\[D\d[^\]]*\]|\d+|[[\]]/g, '');

let ours: Set<string> | undefined;

/** A result with its centimetres, if it is one that we wrote. The log holds the user's own in just the same way. */
export function measured(text: string): string {
  if (!givesCentimetres() || !text.includes(' inch')) return text;
  ours ??= new Set(
    [BATTLES, SKIRMISHES]
      .flatMap(({ tables, decks }) => [
        ...tables.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells)),
        ...decks.flatMap(({ cards }) => cards.map(cardInWords)),
      ])
      .map(gist),
  );
  return ours.has(gist(text)) ? withCentimetres(text) : text;
}
