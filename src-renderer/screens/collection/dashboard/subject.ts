import type { Entry } from '#shared/collection/entry';
import type { Stage } from '#shared/collection/stages';
import type { Filter } from '#shared/collection/view';

/** What every part of the dashboard draws. */
export interface Subject {
  owned: readonly Entry[];
  stages: readonly Stage[];
  currency: string;
  /** Opens the table on those of the entries that pass the filter. */
  link(filter?: Filter): string;
}
