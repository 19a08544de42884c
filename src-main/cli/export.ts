import { extname } from 'node:path';
import type { Command } from 'commander';
import { LIBRARY_FILE_ENDING } from '#shared/backups/library-file';
import { counted } from '#shared/base/counted';
import { InputError } from '#shared/base/input-error';
import { CURRENCY } from '#shared/collection/show';
import { STAGES, totalsOf } from '#shared/collection/stages';
import { readSetting } from '#shared/records/settings';
import { saveFile } from '../print/files';
import type { Cli } from './conventions';
import { checkOutput } from './files';
import { withLibrary } from './with-library';

const WRITERS = { '.csv': 'exportCsv', '.xlsx': 'exportXlsx' } as const;

export function addExport(program: Command, cli: Cli): void {
  program
    .command('export')
    .description('save the collection as a spreadsheet, or the whole library as one file')
    .requiredOption('-o, --output <file>', 'a .csv, an .xlsx or a .sandtable')
    .action(async ({ output }: { output: string }) => {
      const ending = extname(output).toLowerCase();
      if (ending === LIBRARY_FILE_ENDING) {
        await checkOutput(output);
        return (await import('./library-file')).exportLibraryFile(output, cli);
      }
      const writer = WRITERS[ending as keyof typeof WRITERS];
      if (!writer)
        throw new InputError(
          `${output}: Its name must end in ${Object.keys(WRITERS).join(', ')} or ${LIBRARY_FILE_ENDING}.`,
        );
      await checkOutput(output);
      const { entries, stages, currency, stopped } = await withLibrary(cli.library, (library) => ({
        entries: library.all('entry'),
        stages: readSetting(library, STAGES),
        currency: readSetting(library, CURRENCY),
        stopped: library.stopped,
      }));
      if (stopped) cli.warn(`warning: It may not be whole. ${stopped}`);
      const writers = await import('#shared/collection/sheets/export');
      await saveFile(output, await writers[writer](entries, stages, currency));
      cli.print(
        { file: output, ...totalsOf(entries, stages) },
        () => `Saved ${counted(entries.length, ['entry', 'entries'])} as ${output}.`,
      );
    });
}
