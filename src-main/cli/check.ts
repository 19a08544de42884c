import type { Command } from 'commander';
import { findBackups } from '../backups/status';
import { realDisk } from '../store/disk';
import type { Cli } from './conventions';
import { table } from './table';
import { withLibrary } from './with-library';

export function addCheck(program: Command, cli: Cli): void {
  program
    .command('check')
    .description('verify the library, and exit 1 if it is damaged')
    .action(async () => {
      const { counts, damage, notes } = await withLibrary(cli.library, (library) => library.check());
      const ok = damage.length === 0;
      for (const note of notes) cli.warn(`note: ${note}`);
      for (const fault of damage) cli.warn(`damage: ${fault}`);
      const [backup] = ok ? [] : (await findBackups({ disk: realDisk, folder: cli.library })).own;
      if (backup) cli.warn(`note: To go back to the latest backup, import ${backup.path} with --replace.`);
      if (!ok)
        cli.warn('note: To keep what can still be read, export the library and import that with --replace.');
      cli.print(
        { ok, ...counts },
        () =>
          `The library in ${cli.library} is ${ok ? 'sound' : 'damaged'}.\n\n${table(Object.entries(counts))}`,
      );
      if (!ok) cli.exitCode = 1;
    });
}
