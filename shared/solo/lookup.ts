import { InputError } from '../base/input-error';
import { nameOf } from '../base/names';
import type { AsideOf, Finding } from '../engine/asides';
import { cardInWords, deckKey, pileOf } from './decks';
import { isSameName, piecesOf } from './links';
import type { Deck, SoloSet, Table } from './records';
import type { SoFar } from './so-far';
import { rowFor, textOf } from './tables/reading';
import { faultInDice, type Throwing } from './throws';

/** Tables may lead to each other in a ring, so one lookup follows no more than this many. */
export const MOST_FINDINGS = 20;

type Source =
  /** `column` is a heading. In a table without it, the first column is read. */
  | { is: 'table'; table: Table; plus?: number; column?: string }
  /** `card` is the id of the one that was drawn from a real deck. */
  | { is: 'deck'; deck: Deck; card?: string };

function columnIn({ columns }: Table, heading: string | undefined): number | undefined {
  if (heading === undefined) return undefined;
  const at = columns.findIndex((column) => isSameName(column, heading));
  return Math.max(at, 0);
}

/** Rolls on a table or draws a card, and then does the same for whatever the result names in square brackets. */
export function* findings(set: SoloSet, first: Source, game: SoFar): Throwing<Finding[]> {
  const found: Finding[] = [];
  const column = first.is === 'table' ? first.column : undefined;

  function* consult(source: Source): Throwing<Finding> {
    if (source.is === 'deck') {
      const from = nameOf(source.deck);
      const { left } = pileOf(set, source.deck, game, found);
      const dealt = left.find(({ card }) => card.id === (source.card ?? card.id));
      if (!dealt) return { is: 'stop', from, text: 'No card is left in this deck.' };
      const { id, card } = dealt;
      const deck = deckKey(set, source.deck);
      return { is: 'card', from, text: cardInWords(card), deck, card: id, shuffles: card.shuffles };
    }
    const { table, plus = 0 } = source;
    const from = nameOf(table);
    const fault = table.rows.length === 0 ? 'It has no rows.' : faultInDice(table.dice);
    if (fault) return { is: 'stop', from, text: `This table cannot be rolled on. ${fault}` };
    const thrown = yield { dice: table.dice, purpose: from };
    const row = rowFor(table, thrown.total + plus);
    const text = row ? textOf(table, row, columnIn(table, column)) : `No row has ${thrown.total + plus}.`;
    return { is: 'row', from, text, thrown, plus };
  }

  const waiting = [first];
  for (let source = waiting.shift(); source; source = waiting.shift()) {
    if (found.length === MOST_FINDINGS) {
      const from = nameOf(source.is === 'table' ? source.table : source.deck);
      return [...found, { is: 'stop', from, text: `The app stops here, after ${MOST_FINDINGS} results.` }];
    }
    const finding = yield* consult(source);
    const next: Source[] = [];
    let text = '';
    const pieces = piecesOf(finding.text, set);
    for (const [at, { words, link }] of pieces.entries()) {
      if (!link) text += words;
      else if (link.is === 'unknown') text += `[${words}]`;
      else if (link.is === 'dice') text += (yield { dice: link.dice, purpose: finding.from }).total;
      else {
        next.push(link);
        // A name that is no part of a sentence would only be said twice.
        if (!/[.!?]\s*$/.test(text) || pieces[at + 1]!.words.trim()) text += words;
      }
    }
    found.push({ ...finding, text: text.trim() });
    waiting.unshift(...next);
  }
  if (found[0]!.is === 'stop') throw new InputError(`${found[0]!.from}: ${found[0]!.text}`);
  return found;
}

export function* lookUp(set: SoloSet, source: Source, game: SoFar): Throwing<AsideOf<'lookup'>> {
  return { is: 'lookup', findings: yield* findings(set, source, game) };
}
