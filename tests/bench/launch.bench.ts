import { join } from 'node:path';
import { withApp, withFolder } from './support/browser';
import { type Measurement, medianOf, timeCli } from './support/measure';

/** From starting the host until the first screen shows its heading, in a browser that starts from cold. */
function launch(library: string) {
  const start = performance.now();
  return withApp(library, async () => performance.now() - start);
}

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => [
    {
      work: 'launch to a usable screen',
      figure: await medianOf(5, () => launch(join(folder, 'library'))),
      unit: 'ms',
      target: { atMost: 2000 },
    },
    { work: '`sandtable --version`, whole process', figure: await timeCli(['--version']), unit: 'ms' },
  ]);
