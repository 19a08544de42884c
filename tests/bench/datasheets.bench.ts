import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runCli } from '../e2e/support/processes';
import { fleet } from '../unit/support/fleet';
import { asJson } from '../unit/support/rosters';
import { withFolder } from './support/browser';
import { type Measurement, medianOf, timeOnce } from './support/measure';

async function print(file: string, output: string) {
  const { code, stderr } = await runCli('cards', file, '-o', output);
  if (code !== 0) throw new Error(stderr);
}

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    const file = join(folder, 'fleet.json');
    await writeFile(file, asJson(fleet()));
    const figure = await medianOf(3, () => timeOnce(() => print(file, join(folder, 'fleet.pdf'))));
    return [
      {
        work: 'a roster of 2,000 points to PDF, from starting the command',
        figure,
        unit: 'ms',
        target: { atMost: 3000 },
      },
    ];
  });
