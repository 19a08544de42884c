import type { PrintProgress } from '#shared/print/api';
import type { PrintJob } from '#shared/print/job';

export interface Watcher {
  signal?: AbortSignal;
  onprogress(progress: PrintProgress): void;
}

/** What `/print.html` offers to the host that prints it, and to the screen that previews it. */
export interface PageWindow extends Window {
  /** Resolves when the job that the address names is laid out, and rejects with a message if it cannot be. */
  printReady?: Promise<void>;
  /** Lays out a job in place of the last. */
  show(job: PrintJob, watcher: Watcher): Promise<void>;
}
