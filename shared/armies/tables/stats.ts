import { parseAssignments } from '../../base/assignments';
import type { Choice, Field } from '../../base/fields';
import { InputError } from '../../base/input-error';
import type { JsonObject } from '../../base/json';
import { readMeasure } from '../../base/lengths';
import { fold, nearest, quote, squash } from '../../base/words';
import { readTick } from '../../files/sheets/ticks';
import { spellings } from './headings';

type WithChoices = Extract<Field, { choices: Choice[] }>;
export type Vocabulary = Map<string, { field: WithChoices; choice: Choice; spelling: string }>;

const LARGEST = 1e6;
const NOTHING = /^([-–—]*|none|n\/a)$/i;

/** The words that the given picks and sets offer, by their squashed spelling. The first field to offer one has it. */
export function vocabularyOf(fields: readonly Field[]): Vocabulary {
  const words: Vocabulary = new Map();
  for (const field of fields.toReversed()) {
    if (!('choices' in field)) continue;
    for (const choice of field.choices) {
      for (const spelling of spellings(choice).toReversed())
        words.set(squash(spelling), { field, choice, spelling });
    }
  }
  return words;
}

/** Reads a number, a tick, a list or text into `stats`, and says what is wrong with it. */
export function readStat(cell: string, field: Field, stats: JsonObject): string[] {
  if (field.type === 'text') stats[field.id] = cell;
  if (field.type === 'list') {
    try {
      Object.assign(stats, parseAssignments([field], [`${field.id}=${cell}`]));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [`${field.label}: ${error.message}`];
    }
  }
  if (field.type === 'toggle') {
    const ticked = readTick(cell);
    if (ticked === null) return [`${field.label} is ${quote(cell)}. Write yes or no.`];
    stats[field.id] = ticked;
  }
  if (field.type !== 'number' || NOTHING.test(cell)) return [];
  const value = readMeasure(field, cell.replace(/^'/, ''), null);
  if (!(Math.abs(value) < LARGEST) || (field.step === undefined && !Number.isInteger(value))) {
    return [`${field.label} is ${quote(cell)}. Write a ${field.step === undefined ? 'whole ' : ''}number.`];
  }
  stats[field.id] = value;
  return [];
}

/** Reads a list such as `Shoot, Skilled, Strong` into `stats`, and says what is wrong with it. */
export function readChoices(cell: string, vocabulary: Vocabulary, stats: JsonObject): string[] {
  const problems: string[] = [];
  for (const word of splitList(cell, vocabulary)) {
    const known = vocabulary.get(squash(word));
    if (!known) {
      const match = nearest(
        word,
        [...vocabulary.values()].map(({ spelling }) => spelling),
      );
      const label = vocabulary.get(squash(match ?? ''))?.choice.label;
      problems.push(`${quote(word)} is not a word of these rules. The nearest is "${label}".`);
      continue;
    }
    const { field, choice } = known;
    const held = stats[field.id];
    if (field.type === 'set')
      stats[field.id] = [...new Set([...(Array.isArray(held) ? held : []), choice.id])];
    else if (held === undefined || held === choice.id) stats[field.id] = choice.id;
    else problems.push(`${field.label} is given twice, the second time as ${quote(word)}. Keep one.`);
  }
  return problems;
}

/** Punctuation parts the words. Where there is only a space, the longest name that is known is taken. */
export function splitList(cell: string, vocabulary: Vocabulary): string[] {
  if (vocabulary.has(squash(cell))) return [cell];
  return cell.split(/[,;+/|&\n]/).flatMap((piece) => {
    if (NOTHING.test(piece.trim())) return [];
    const words = piece.trim().split(/\s+/, 100).filter(fold);
    const found: string[] = [];
    while (words.length > 0) {
      let length = Math.min(words.length, 6);
      while (length > 1 && !vocabulary.has(squash(words.slice(0, length).join('')))) length--;
      found.push(words.splice(0, length).join(' '));
    }
    const listed = found.filter((word) => fold(word) !== 'and');
    return listed.length === 0 || listed.some((word) => vocabulary.has(squash(word)))
      ? listed
      : [piece.trim()];
  });
}
