import type { Page } from '#shared/print/imposition';
import type { PrintJob } from '#shared/print/job';

/** The next few pages of a job. */
export interface Batch {
  pages: Page<HTMLElement>[];
  /** The share of the job that is now laid out, from 0 to 1. */
  done: number;
  warnings?: string[];
}

/** A job whose content is of one layout. */
export type JobOf<Layout> = PrintJob & { content: { layout: Layout } };
