import type { Command } from 'commander';
import { listBackups } from '../backups/shelf';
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
      const [backup] = ok ? [] : await listBackups({ disk: realDisk, folder: cli.library });
      if (backup) cli.warn(`note: To go back to the latest backup, import ${backup.path} with --replace.`);
      cli.print(
        { ok, ...counts },
        () =>
          `The library in ${cli.library} is ${ok ? 'sound' : 'damaged'}.\n\n${table(Object.entries(counts))}`,
      );
      if (!ok) cli.exitCode = 1;
    });
}
