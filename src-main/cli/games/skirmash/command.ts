import { InvalidArgumentError, Option, type Command } from 'commander';
import { didYouMean } from '#shared/base/did-you-mean';
import { BOT_IDS, type BotId } from '#shared/games/skirmash/table/setting';
import { STAT_ORDERS } from '#shared/games/skirmash/typed-side';
import { wholeNumber, type Cli } from '../../conventions';
import type { SimulateFlags } from './simulate';

export function addSkirmash(program: Command, cli: Cli): void {
  program
    .command('skirmash')
    .description('play SKIRMASH between bots on the virtual table')
    .command('simulate')
    .description('two bots play a match, changing ends after every game')
    .requiredOption('--bots <a,b>', `two of ${BOT_IDS.join(', ')}; the counts are for the first`, twoBots)
    .option('--games <n>', 'how many games', wholeNumber(1, 10_000_000), 100)
    .option('--seed <s>', 'the same seed plays the same games (default: a random one)', wholeNumber(0))
    .option(
      '--sides <side...>',
      "the first bot's side and the second's, or one for both: steady, reckless, stats such as M3C3S3x3,M4C4S4x2, or a table of profiles (default: each sample side against itself)",
    )
    .addOption(new Option('--order <order>', 'the order of bare stats such as 1/5/1').choices(STAT_ORDERS))
    .option('--table <name>', 'fair (a new one for every two games), open, or one of our layouts', 'fair')
    .action(async (flags: SimulateFlags) => (await import('./simulate')).simulateCommand(flags, cli));
}

function twoBots(text: string): BotId[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  const unknown = names.find((name) => !BOT_IDS.includes(name as BotId));
  if (names.length === 2 && unknown === undefined) return names as BotId[];
  const help = unknown ? didYouMean(unknown, BOT_IDS) : '';
  throw new InvalidArgumentError(`It must be two of ${BOT_IDS.join(', ')}, as in best,greedy.${help}`);
}
