import { Option, type Command } from 'commander';
import { MOST_MEETINGS, PAIRED_FORMATS } from '#shared/events/records';
import { wholeNumber, type Cli } from '../../conventions';
import type { EventFlags } from './event-fight';

export function addEvent(program: Command, cli: Cli): void {
  program
    .command('event')
    .description('fight a whole duel tournament between the combatants of a table')
    .argument('<file>', 'a table of combatants')
    .addOption(
      new Option('--format <format>', 'the kind of tournament').choices(PAIRED_FORMATS).makeOptionMandatory(),
    )
    .addOption(
      new Option('--seeding <order>', 'the order of the seeds').choices(['file', 'random']).default('file'),
    )
    .option('--rounds <n>', 'for Swiss (default: log2 of the entrants, rounded up)', wholeNumber(1))
    .option(
      '--meetings <n>',
      'how often each pair meets in a league (default: 1)',
      wholeNumber(1, MOST_MEETINGS),
    )
    .option('--seed <s>', 'the same seed throws the same dice (default: a random one)', wholeNumber(0))
    .action(async (file: string, flags: EventFlags) =>
      (await import('./event-fight')).eventCommand(file, flags, cli),
    );
}
