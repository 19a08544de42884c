import { join } from 'node:path';
import { timeLaunch, withFolder } from './support/browser';
import { type Measurement, medianOf, timeCli } from './support/measure';

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => [
    {
      work: 'launch to a usable screen',
      figure: await medianOf(5, () => timeLaunch(join(folder, 'library'))),
      unit: 'ms',
      target: { atMost: 2000 },
    },
    { work: '`sandtable --version`, whole process', figure: await timeCli(['--version']), unit: 'ms' },
  ]);
