import type { Command } from 'commander';
import type { Cli } from './conventions';

export function addScenarios(program: Command, cli: Cli): void {
  program
    .command('scenarios')
    .description('list the scenarios: the library’s, and those that come with Sandtable')
    .action(async () => (await import('./scenarios-list')).listScenarios(cli));
}
