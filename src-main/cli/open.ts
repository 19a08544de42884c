import type { Command } from 'commander';
import { didYouMean } from '#shared/base/did-you-mean';
import { InputError } from '#shared/base/input-error';
import { packageFolder } from '../system/built';
import type { Cli } from './conventions';

/** Being the default command, this is where a mistyped one arrives. */
function unknownCommand(word: string, names: string[]): InputError {
  const advice = didYouMean(word, names) || ' `sandtable --help` lists them.';
  return new InputError(`There is no command "${word}".${advice}`);
}

async function openApp(cli: Cli, { browser, open }: { browser?: boolean; open: boolean }): Promise<void> {
  if (open && !browser) {
    const { runElectron } = await import('./run-electron');
    const outcome = await runElectron(packageFolder, cli.library);
    if ('exitCode' in outcome) {
      cli.exitCode = outcome.exitCode;
      return;
    }
    cli.warn(`${outcome.problem}\nOpening Sandtable in a browser window instead.`);
  }
  const { runBrowserHost } = await import('./run-browser');
  await runBrowserHost(cli, open);
}

export function addOpen(program: Command, cli: Cli, otherCommands: string[]): void {
  program
    .command('open', { isDefault: true })
    .summary('open the app; the default, which takes --browser and --no-open')
    .description('open the app: in Electron, or else in a window of an installed browser')
    .option('--browser', 'use the browser, and leave Electron alone')
    .option('--no-open', 'only serve, printing the address, until stopped')
    .allowExcessArguments()
    .action((options, { args: [word] }: Command) => {
      if (word !== undefined) throw unknownCommand(word, ['open', ...otherCommands]);
      return openApp(cli, options);
    });
}
