import type { Entry } from '#shared/collection/entry';
import type { Stage } from '#shared/collection/stages';
import type { Filter } from '#shared/collection/view';
import type { Expense } from '#shared/projects/spending';

/** What every part of the dashboard draws. */
export interface Subject {
  owned: readonly Entry[];
  /** Paints, tools and books. They belong to no entry, so there are none under a search or a filter. */
  supplies: readonly Expense[];
  stages: readonly Stage[];
  currency: string;
  /** Opens the table on those of the entries that pass the filter. */
  link(filter?: Filter): string;
}
