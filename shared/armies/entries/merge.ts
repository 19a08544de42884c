import { nameOf } from '../../base/names';
import { namesOf } from '../../collection/edits';
import { ownField, TEXT_FIELDS, TEXT_LABELS, type Entry } from '../../collection/entry';
import { inOrder, plus } from '../../collection/painting';
import type { Change } from '../../records/changes';
import type { Records } from '../../records/records';
import { followMerge } from './followers';
import { relinked, type Links } from './split';

const distinct = (values: (string | undefined)[]): string[] =>
  [...new Set(values)].flatMap((value) => value || []);
const unlessEmpty = <Value extends object>(value: Value): Value | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

/** Entries as one. Where they disagree the first has its way, and what the others said goes into the notes. */
export function merged(entries: readonly Entry[], records: Records): Entry {
  const remarks: string[] = [];
  function first(label: string, values: (string | undefined)[]): string | undefined {
    const [kept, ...others] = distinct(values);
    if (others.length > 0) remarks.push(`${label} before merging: ${others.join('; ')}`);
    return kept;
  }

  const entry = { ...entries[0]! };
  first('Name', entries.map(nameOf));
  for (const field of TEXT_FIELDS) {
    const values = entries.map((it) => it[field]);
    const joined = field === 'notes' || field === 'recipe';
    entry[field] = joined ? distinct(values).join('\n') || undefined : first(TEXT_LABELS[field], values);
  }
  entry.bought = first(
    'Bought',
    entries.map(({ bought }) => bought),
  );
  const names = distinct(entries.flatMap(({ fields = {} }) => Object.keys(fields)));
  entry.fields = unlessEmpty(
    Object.fromEntries(
      names.map((name) => [
        name,
        first(
          name,
          entries.map((it) => ownField(it, name)),
        ) ?? '',
      ]),
    ),
  );

  const profiles: Record<string, string> = {};
  for (const [ruleSet, id] of entries.flatMap((it) => Object.entries(it.profiles ?? {}))) {
    profiles[ruleSet] ??= id;
    if (profiles[ruleSet] !== id) remarks.push(`Profile before merging: ${records.get('profile', id)?.name}`);
  }
  const recipeIds = distinct(entries.map(({ recipeId }) => recipeId));
  entry.recipeId = recipeIds[0];
  for (const id of recipeIds.slice(1))
    remarks.push(`Recipe before merging: ${records.get('recipe', id)?.name}`);
  const photos = entries.flatMap(({ photos = [] }) => photos);
  const prices = entries.flatMap(({ price }) => price ?? []);
  const steps = entries.flatMap(({ id, lineage = [] }): [string, string][] =>
    id === entry.id ? lineage : [...lineage, [id, entry.id]],
  );
  return {
    ...entry,
    lineage: unlessEmpty([...new Map(steps.map((step) => [step.join(' '), step])).values()]),
    counts: entries
      .flatMap(({ counts }) => Object.entries(counts))
      .reduce((all, [id, figures]) => plus(all, id, figures), {}),
    moves: unlessEmpty(inOrder(entries.flatMap(({ moves = [] }) => moves))),
    price: prices.length > 0 ? Math.round(prices.reduce((sum, price) => sum + price) * 100) / 100 : undefined,
    tags: unlessEmpty(distinct(entries.flatMap(({ tags }) => tags))),
    datasheets: unlessEmpty(distinct(entries.flatMap(({ datasheets }) => datasheets))),
    photos: unlessEmpty(
      photos.filter(({ hash }, at) => photos.findIndex((photo) => photo.hash === hash) === at),
    ),
    profiles: unlessEmpty(profiles),
    notes: distinct([entry.notes, ...remarks]).join('\n') || undefined,
  };
}

/** The others are removed, not binned: restoring one would count its figures twice. */
export function mergeEntries(entries: readonly Entry[], records: Records): Change {
  const entry = merged(entries, records);
  const ids = new Set(entries.map(({ id }) => id));
  const armies = relinked(ids, records, () => (links): Links => {
    const count = links.reduce((sum, link) => sum + (ids.has(link.entryId) ? link.count : 0), 0);
    return [{ entryId: entry.id, count }, ...links.filter(({ entryId }) => !ids.has(entryId))];
  });
  const put = [entry, ...armies, ...followMerge(ids, entry, records)];
  return { label: `Merge ${namesOf(entries)}`, put, remove: [...ids].slice(1) };
}
