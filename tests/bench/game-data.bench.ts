import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { inProject, spawnCli } from '../e2e/support/processes';
import { withFolder } from './support/browser';
import { type Measurement, medianOf, timeOnce } from './support/measure';

const WHOLE = inProject('../shared/samples/catalogues/40k10-whole.zip');

async function addIn400MB(library: string): Promise<void> {
  const env = { NODE_OPTIONS: '--max-old-space-size=400' };
  const { code, stderr } = await spawnCli(['import', WHOLE, '--library', library], env).ended;
  if (code !== 0) throw new Error(`Adding ${WHOLE} exited with ${code}: ${stderr}`);
}

/** It has no rows unless the community's data lies beside the checkout. */
export default async (): Promise<Measurement[]> => {
  if (!existsSync(WHOLE)) return [];
  const figure = await medianOf(3, () =>
    withFolder((folder) => timeOnce(() => addIn400MB(join(folder, 'library')))),
  );
  const work = 'add all of 40k 10th edition in a 400 MB heap, whole process';
  return [{ work, figure, unit: 'ms', target: { atMost: 10_000 } }];
};
