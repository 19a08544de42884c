import type { Field } from '../../base/fields';
import { fold, squash } from '../../base/words';

/** What a column of a table of profiles holds. Picks and sets may share one. */
export type ProfileColumn = 'name' | 'notes' | 'count' | Field[] | null;

const NAMES = ['name', 'profile', 'unit', 'model', 'figure', 'character', 'miniature'];
const NOTES = ['notes', 'note', 'comment', 'comments'];
const COUNTS = ['count', 'qty', 'quantity', 'figures', 'models', 'number'];

/** Every way in which a field or a choice is written. */
export function spellings(named: {
  id: string;
  label: string;
  short?: string;
  aliases?: string[];
}): string[] {
  return [named.label, named.id, ...(named.short ? [named.short] : []), ...(named.aliases ?? [])];
}

/** A table cannot do without these: the others have a natural "none". */
export function isNeeded(field: Field): boolean {
  return (field.type === 'number' && field.min > 0) || (field.type === 'pick' && field.initial !== 'none');
}

/** What each heading stands for. `noun` is what the game calls a profile. */
export function readHeadings(
  headings: readonly string[],
  fields: readonly Field[],
  noun: string,
): ProfileColumn[] {
  const known = new Map(
    fields.toReversed().flatMap((field) => spellings(field).map((spelling) => [squash(spelling), field])),
  );
  const columns = headings.map((heading): ProfileColumn => {
    const held = fieldsUnder(heading, known);
    if (held.length > 0) return held;
    return NOTES.includes(squash(heading)) ? 'notes' : COUNTS.includes(squash(heading)) ? 'count' : null;
  });
  const tests = [
    (words: string) => words === 'name',
    (words: string) => words.endsWith(' name'),
    (words: string) => [...NAMES, noun].includes(words.replace(/s$/, '')),
  ];
  for (const test of tests) {
    const name = headings.findIndex((heading, at) => !columns[at] && test(fold(heading)));
    if (name >= 0) return columns.with(name, 'name');
  }
  return columns;
}

function fieldsUnder(heading: string, known: ReadonlyMap<string, Field>): Field[] {
  const find = (text: string): Field | undefined => known.get(squash(text));
  // `Rule 2` is one of several columns of rules, `Speed (SP)` says it twice and `stat_speed` has a prefix.
  const whole = [heading, heading.replace(/\(.*\)/, ''), heading.replace(/^[^_]+_/, '')]
    .map(find)
    .find(Boolean);
  const stem = heading.replace(/\d+$/, '');
  const numbered = [find(stem), find(`${stem}s`)].find((field) => field?.type === 'set');
  const parts = heading.split(/[+&/,]|[ _]and[ _]/i).map(find);
  const shared = parts.filter((field): field is Field => field !== undefined && 'choices' in field);
  if (shared.length > 1) return shared;
  const one = whole ?? numbered;
  if (one) return [one];
  const words = fold(heading).split(' ').map(find);
  return words.length > 1 && words.every((field) => field && 'choices' in field) ? (words as Field[]) : [];
}
