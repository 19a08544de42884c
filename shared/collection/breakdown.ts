import { quantityOf, type Entry } from './entry';
import { facetOf, NONE, type FacetId } from './facets';
import { groupsOf, type Group } from './groups';
import { totalsOf, type Stage } from './stages';

/** The entries that share a value, such as one army's, with their totals. */
export interface Share extends Group {
  figures: number;
  painted: number;
}

/** In the facet's own order. It is empty if no entry has a value, as there is then nothing to compare. */
export function sharesOf(entries: readonly Entry[], by: FacetId, stages: readonly Stage[]): Share[] {
  const groups = groupsOf(entries, facetOf(by, stages));
  if (groups.every(({ value }) => value === NONE)) return [];
  return groups.map((group) => ({ ...totalsOf(group.entries, stages), ...group }));
}

/** Those that have figures, with the most first and "not given" last. */
export function ranked(shares: readonly Share[]): Share[] {
  const last = ({ value }: Share): number => Number(value === NONE);
  return shares
    .filter((share) => share.figures > 0)
    .sort((a, b) => last(a) - last(b) || b.figures - a.figures);
}

export function largestOf(entries: readonly Entry[], most: number): Entry[] {
  return entries
    .map((entry) => ({ entry, figures: quantityOf(entry) }))
    .sort((a, b) => b.figures - a.figures)
    .slice(0, most)
    .map(({ entry }) => entry);
}

/** The stages that have figures, in order. */
export function figuresByStage(
  entries: readonly Pick<Entry, 'counts'>[],
  stages: readonly Stage[],
): (Stage & { figures: number })[] {
  const figures = new Map<string, number>();
  for (const { counts } of entries)
    for (const id in counts) figures.set(id, (figures.get(id) ?? 0) + counts[id]!);
  return stages.flatMap((stage) =>
    figures.has(stage.id) ? { ...stage, figures: figures.get(stage.id)! } : [],
  );
}
