import type { Routes } from '#shared/base/endpoint';
import { InputError } from '#shared/base/input-error';
import { notBegun, type Output, type printApi, type PrintProgress } from '#shared/print/api';
import type { PrintJob } from '#shared/print/job';
import { PAPERS } from '#shared/rules/paper';
import type { PrintablePage } from '../system/host';

export interface Picture {
  name: string;
  bytes: Uint8Array;
}

/** A job while a host renders it. Its page fills in the progress, and the pictures of a job for PNG. */
export interface Held {
  job: PrintJob;
  output: Output;
  page: PrintablePage;
  progress: PrintProgress;
  pictures: Picture[];
  stop: AbortController;
}

type PageApi = Pick<typeof printApi, 'print/job' | 'print/report' | 'print/picture'>;

export interface Press {
  /** All that the print page asks of main. */
  pageRoutes: Routes<PageApi>;
  find(id: string): Held | undefined;
  /** Holds a job for as long as `work` takes. */
  hold<Result>(
    id: string,
    job: PrintJob,
    output: Output,
    work: (held: Held) => Promise<Result>,
  ): Promise<Result>;
}

export function createPress(): Press {
  const jobs = new Map<string, Held>();

  function heldAs(id: string): Held {
    const held = jobs.get(id);
    if (!held) throw new InputError('This print job is over. Start it again from the Print screen.');
    return held;
  }

  return {
    pageRoutes: {
      'print/job': ({ id }) => ({ job: heldAs(id).job, output: heldAs(id).output }),
      'print/report': ({ id, progress }) => void (heldAs(id).progress = progress),
      'print/picture': ({ id, name }, { file }) => void heldAs(id).pictures.push({ name, bytes: file }),
    },
    find: (id) => jobs.get(id),
    async hold(id, job, output, work) {
      if (jobs.has(id)) throw new InputError('This print job is already under way.');
      const { width, height } = PAPERS[job.settings.paper];
      const page = { path: `/print.html?job=${id}`, widthMm: width, heightMm: height };
      const progress = notBegun();
      const held = { job, output, page, progress, pictures: [], stop: new AbortController() };
      jobs.set(id, held);
      return work(held).finally(() => jobs.delete(id));
    },
  };
}
