import type { PrintJob } from '#shared/print/job';
import { makeFile } from '../print/files';
import { createPress, type Held } from '../print/press';
import { pageHandler } from '../server/print-handler';
import { realDisk } from '../store/disk';
import { keptPath } from '../store/kept';
import { builtRenderer } from '../system/built';
import type { Cli } from './conventions';

/** Renders a job in an installed browser, with the library's photos. */
export async function render(
  job: PrintJob,
  output: 'pdf' | 'png',
  cli: Cli,
): Promise<Pick<Held, 'progress' | 'pictures'> & { bytes: Uint8Array }> {
  const { browserPdf } = await import('../hosts/browser/pdf');
  const press = createPress();
  const handler = pageHandler(press, builtRenderer, {
    readKept: (name) => realDisk.read(keptPath(cli.library, name)),
  });
  return press.hold('cards', job, output, async (held) => {
    const { bytes } = await makeFile(held, (page, signal) => browserPdf(handler, page, signal));
    return { bytes, progress: held.progress, pictures: held.pictures };
  });
}
