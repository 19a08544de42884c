import type { FigureBlock, PrintJob } from '#shared/print/job';
import { PRINT_SETTINGS } from '#shared/print/settings';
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

/** Only a browser can draw, so the print page is asked for the pictures, by their files. One that it cannot read is left out. */
export async function develop(blocks: FigureBlock[], cli: Cli): Promise<Map<string, Uint8Array>> {
  const album = { title: '', subtitle: '', facts: [], columns: 1, onePage: false, blocks };
  const content = { layout: 'documents' as const, documents: [album] };
  const { pictures } = await render(
    { title: '', rules: '', settings: PRINT_SETTINGS.initial, content },
    'png',
    cli,
  );
  return new Map(pictures.map(({ name, bytes }) => [name, bytes]));
}
