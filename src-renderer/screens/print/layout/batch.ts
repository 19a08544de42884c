import type { Page } from '#shared/print/imposition';
import type { PrintJob } from '#shared/print/job';
import type { Size } from '#shared/rules/paper';
import type { Album } from './album';

/** What a job is laid out with. */
export interface Workbench {
  /** A place out of sight where things are laid out at true size, to be measured. */
  stage: HTMLElement;
  album: Album;
  signal?: AbortSignal;
}

/** The next few pages of a job. */
export interface Batch {
  pages: Page<HTMLElement>[];
  /** The share of the job that is now laid out, from 0 to 1. */
  done: number;
  warnings?: string[];
  /** How many more cards there are to cut out, and their size. */
  cards?: number;
  size?: Size;
}

/** A job whose content is of one layout. */
export type JobOf<Layout> = PrintJob & { content: { layout: Layout } };
