import { searcher } from '../base/search';
import type { Chapter } from './rule-set';

/** The chapters with only the rules that match, in their own order. "ruling" finds every ruling. */
export function searchReference(chapters: readonly Chapter[], query: string): Chapter[] {
  const all = chapters.flatMap(({ title, rules }) => rules.map((rule) => ({ title, rule })));
  const search = searcher(all, ({ title, rule: { term = '', text, source, table } }) => [
    term,
    text,
    title,
    source === 'ruling' ? 'our rulings' : source === 'plain' ? '' : source,
    ...(table ? [table.head, ...table.rows].flat() : []),
  ]);
  const found = new Set(search(query).map(({ rule }) => rule));
  return chapters
    .map(({ title, rules }) => ({ title, rules: rules.filter((rule) => found.has(rule)) }))
    .filter(({ rules }) => rules.length > 0);
}
