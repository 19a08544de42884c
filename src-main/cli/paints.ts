import type { Command } from 'commander';
import { wholeNumber, type Cli } from './conventions';

export interface MatchFlags {
  brand?: string;
  owned?: boolean;
  anyFinish?: boolean;
  count: number;
}

export function addPaints(program: Command, cli: Cli): void {
  program
    .command('paints')
    .description('work with paints')
    .command('match')
    .description('list the nearest paints to a paint or a colour, by CIEDE2000')
    .argument('<colour...>', 'a paint’s name or code, or a colour as "#rrggbb"')
    .option('--brand <name>', 'only the paints of this brand')
    .option('--owned', 'only the paints on your rack')
    .option('--any-finish', 'offer metallics, washes and primers for a plain paint, and the reverse')
    .option('--count <n>', 'how many to list', wholeNumber(1), 10)
    .action(async (words: string[], flags: MatchFlags) =>
      (await import('./paints-match')).matchPaints(words.join(' '), flags, cli),
    );
}
