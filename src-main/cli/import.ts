import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Option, type Command } from 'commander';
import { isLibraryFile } from '#shared/backups/library-file';
import { InputError } from '#shared/base/input-error';
import type { DateOrder } from '#shared/base/locale';
import type { Change } from '#shared/records/changes';
import type { FileKeeper } from '#shared/records/kept-files';
import type { Records, Stamps } from '#shared/records/records';
import { holdsLibrary } from '../library-folder/choice';
import { wholeNumber, type Cli } from './conventions';

export interface ImportFlags {
  dryRun?: boolean;
  replace?: boolean;
  as?: 'collection' | 'profiles' | 'paints' | 'list' | 'results';
  ruleSet?: string;
  tab?: string[];
  header?: number;
  column?: string[];
  decimal?: 'point' | 'comma';
  dates?: DateOrder;
  painted?: string[];
  unpainted?: string[];
  blankQuantity?: number;
  unclearQuantity?: number;
  match?: 'always' | 'never';
  binMissing?: boolean;
  prefer?: 'sheet' | 'library';
  pair?: string[];
  player?: string;
}

export interface Outcome {
  change: Change;
  json: { kind: string; warnings: string[] } & Record<string, unknown>;
  text(): string;
}

/** A file that has been read and found sound, as it would go into a library. */
export type Importer = (library: Records & Stamps & FileKeeper) => Outcome | Promise<Outcome>;

const collect = (value: string, all: string[] = []): string[] => [...all, value];
const oneOf = (flags: string, help: string, ...choices: string[]): Option =>
  new Option(flags, help).choices(choices);

/** Whichever importer is then chosen says why a file cannot be read. */
async function openAsBlobOrEmpty(file: string): Promise<Blob> {
  try {
    return (await stat(file)).isFile() ? await openAsBlob(file) : new Blob([]);
  } catch {
    return new Blob([]);
  }
}

export function addImport(program: Command, cli: Cli): void {
  program
    .command('import')
    .description('work out what a file is, and import all of it or none')
    .argument(
      '<file>',
      'a roster, a list as text, game data as a zip, a folder or one file, an army or rule set file, a .sandtable library, or a collection, a sheet of paints or of results, or a table of profiles as XLSX, CSV or text',
    )
    .option('--dry-run', 'show what is in it, and touch no library')
    .addOption(
      oneOf(
        '--as <kind>',
        'what it is, where its headings mislead',
        'collection',
        'profiles',
        'paints',
        'list',
        'results',
      ),
    )
    .option(
      '--rule-set <id>',
      'the game that a table of profiles is for: the id of one that ships, or the name of a home-made one in the library',
    )
    .option(
      '--replace',
      'let a .sandtable file replace a library that is not empty, which is backed up first; or a roster bring back the units that were deleted from its army',
    )
    .optionsGroup('For a collection:')
    .option('--tab <name>', 'import only this tab; repeatable', collect)
    .option('--header <line>', "the header's line, or 0 for none", wholeNumber(0))
    .option('--column <heading=role>', 'how to read a column, as in Bases=quantity; repeatable', collect)
    .addOption(oneOf('--decimal <mark>', 'the decimal mark', 'point', 'comma'))
    .addOption(
      oneOf('--dates <order>', 'whether the day, the month or the year comes first', 'dmy', 'mdy', 'ymd'),
    )
    .option('--painted <stage>', 'count this stage as painted; repeatable', collect)
    .option('--unpainted <stage>', 'count this stage as not painted; repeatable', collect)
    .option('--blank-quantity <n>', 'the quantity where it is blank', wholeNumber(0, 1_000_000))
    .option('--unclear-quantity <n>', 'the quantity where it is no number', wholeNumber(0, 1_000_000))
    .addOption(
      oneOf(
        '--match <when>',
        'update the entries that rows match (default: when most do); likewise the army of a roster',
        'always',
        'never',
      ),
    )
    .addOption(oneOf('--prefer <side>', 'whose value stands where both have changed', 'sheet', 'library'))
    .option('--pair <row=entry>', 'say by their names which entry a row is; repeatable', collect)
    .option('--bin-missing', 'move entries that no row matches to the bin')
    .optionsGroup('For a sheet of results, with --dates and --match never:')
    .option('--player <name>', 'whose games they are, if it names only the opponents')
    .action(async (file: string, flags: ImportFlags) => {
      if (holdsLibrary(file))
        throw new InputError(`${file}: It is a library's folder. Open it with --library, or export it.`);
      // The readers are loaded only here, so that other commands start quickly.
      if (await isLibraryFile(file, await openAsBlobOrEmpty(file))) {
        return (await import('./library-file')).importLibraryFile(file, flags, cli);
      }
      const { importFile } = await import('./import-file');
      await importFile(file, flags, cli);
    });
}
