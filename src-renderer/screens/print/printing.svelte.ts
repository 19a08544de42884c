import { messageOf } from '#shared/base/failure';
import { notBegun, type Output, type PrintProgress } from '#shared/print/api';
import type { PrintJob } from '#shared/print/job';
import { call } from '../../library/call';
import { download } from '../../ui/download';
import type { Toasts } from '../../ui/toasts.svelte';

const POLL_MS = 250;

export interface Printing {
  /** The job in hand, if there is one. */
  readonly progress: PrintProgress | null;
  /** True if the job went to a printer or into a file. */
  run(job: PrintJob, output: Output): Promise<boolean>;
  cancel(): void;
}

/** Sends jobs to main, one at a time, and says how each ended. `printHere` stands in for a host's print dialog. */
export function createPrinting(toasts: Toasts, printHere: () => Promise<void>): Printing {
  let current = $state.raw<{ id: string; progress: PrintProgress } | null>(null);

  async function follow(id: string): Promise<void> {
    // A lost host is reported by the job itself.
    const progress = await call('print/progress', { id }).catch(() => null);
    if (progress && current?.id === id) current = { id, progress };
  }

  async function finish(id: string, job: PrintJob, output: Output): Promise<boolean> {
    const outcome = await call('print/run', { id, job, output });
    if (outcome.is === 'cancelled') {
      toasts.say('Cancelled. Nothing was saved or printed.');
      return false;
    }
    if (outcome.is === 'left-to-window') await printHere();
    if (outcome.is === 'printed') toasts.say('Sent to the printer.');
    if (outcome.is === 'saved') toasts.say(`Saved as ${outcome.path}.`);
    if (outcome.is === 'download') {
      download(outcome.name, await call('print/take-file', { id }));
      toasts.say(`Downloading ${outcome.name}.`);
    }
    const [first, ...others] = outcome.warnings;
    if (first) toasts.warn(others.length > 0 ? `${first} The preview lists ${others.length} more.` : first);
    return true;
  }

  return {
    get progress() {
      return current?.progress ?? null;
    },
    async run(job, output) {
      if (current) return false;
      const id = crypto.randomUUID();
      current = { id, progress: notBegun() };
      const polling = setInterval(() => follow(id), POLL_MS);
      try {
        return await finish(id, job, output);
      } catch (error) {
        toasts.warn(`Nothing was ${output === 'printer' ? 'printed' : 'saved'}. ${messageOf(error)}`);
        return false;
      } finally {
        clearInterval(polling);
        current = null;
      }
    },
    cancel() {
      if (current) call('print/cancel', { id: current.id }).catch((error) => toasts.warn(messageOf(error)));
    },
  };
}
