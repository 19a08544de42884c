import { z } from 'zod';
import { takes, takesFile } from '../base/endpoint';
import { idSchema } from '../records/ids';
import { printJobSchema, type PrintJob } from './job';

const outputSchema = z.enum(['pdf', 'png', 'printer']);
const progressSchema = z.object({
  /** The share that is laid out, from 0 to 1. */
  done: z.number(),
  /** How many pages, or pictures, there are so far. */
  pages: z.int(),
  /** How many cards to cut out, and in what sizes. */
  cards: z.int(),
  sizes: z.array(z.object({ width: z.number(), height: z.number() })),
  warnings: z.array(z.string()),
});
const held = z.object({ id: idSchema });

export type Output = z.infer<typeof outputSchema>;
export type PrintProgress = z.infer<typeof progressSchema>;

export const notBegun = (): PrintProgress => ({ done: 0, pages: 0, cards: 0, sizes: [], warnings: [] });

export type PrintOutcome =
  | { is: 'printed' | 'cancelled' }
  | { is: 'saved'; path: string }
  /** The host cannot ask where to save, so the window takes the file and downloads it. */
  | { is: 'download'; name: string }
  /** The host has no print dialog, so the window prints the page itself. */
  | { is: 'left-to-window' };

export const printApi = {
  /** Holds a job under an id of the caller's choosing, and answers when it is finished. */
  'print/run': takes(held.extend({ job: printJobSchema, output: outputSchema })).gives<
    PrintOutcome & PrintProgress
  >(),
  'print/progress': takes(held).gives<PrintProgress | null>(),
  'print/cancel': takes(held).gives<void>(),
  /** The file of a job that ended in `download`. It can be taken once. */
  'print/take-file': takes(held).gives<Blob>(),

  // What `/print.html?job=ID` asks while the host renders it.
  'print/job': takes(held).gives<{ job: PrintJob; output: Output }>(),
  'print/report': takes(held.extend({ progress: progressSchema })).gives<void>(),
  'print/picture': takesFile(held.extend({ name: z.string() })).gives<void>(),
};
