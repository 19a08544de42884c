import type { Command } from 'commander';
import type { Cli } from './conventions';

export function addReport(program: Command, cli: Cli): void {
  program
    .command('report')
    .description("write a game's battle report")
    .argument('[game]', "the game's name or id, or its report's title (default: the game played last)")
    .option('-o, --output <file>', 'an .html, .md, .bbcode, .pdf or .txt (default: print it as text)')
    .action(async (game: string | undefined, { output }: { output?: string }) => {
      const { writeReport } = await import('./write-report');
      await writeReport(game, output, cli);
    });
}
