import { runCli } from '../../e2e/support/processes';

/** A row of the table. A benchmark's default export is a function that gives a list of these, or a promise of one. */
export interface Measurement {
  work: string;
  figure: number;
  /** Such as `ms`, `a second` or `times`. */
  unit: string;
  target?: { atMost: number } | { atLeast: number };
}

/** The figure that this share of them do not exceed: 0.5 gives the median. */
export function quantile(figures: number[], share: number): number {
  return figures.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(figures.length * share) - 1)] ?? NaN;
}

/** The median of several samples, taken one after another. */
export async function medianOf(runs: number, sample: () => number | Promise<number>): Promise<number> {
  const figures = [];
  for (let run = 0; run < runs; run++) figures.push(await sample());
  return quantile(figures, 0.5);
}

/** Milliseconds that the work takes, once. */
export async function timeOnce(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Median milliseconds that the work takes. */
export const time = (work: () => unknown, runs = 5) => medianOf(runs, () => timeOnce(work));

/** Median milliseconds of the built command line as a whole process, from its start to its exit. */
export function timeCli(args: string[], runs = 5): Promise<number> {
  return time(async () => {
    const { code, stderr } = await runCli(...args);
    if (code !== 0) throw new Error(`sandtable ${args.join(' ')} exited with ${code}: ${stderr}`);
  }, runs);
}
