import type { Command } from 'commander';
import type { Cli } from './conventions';
import { table } from './table';
import { withLibrary } from './with-library';

export function addRecord(program: Command, cli: Cli): void {
  program
    .command('record')
    .description('list everyone’s wins and losses in the library')
    .action(async () => {
      const { playedIn } = await import('#shared/results/played');
      const { standingsIn } = await import('#shared/results/tallies');
      const standings = await withLibrary(
        cli.library,
        (library) => {
          if (library.stopped) cli.warn(`warning: ${library.stopped}`);
          return standingsIn(library, playedIn(library));
        },
        cli.warn,
      );
      const players = standings.map(({ player: { name }, played, won, drawn, lost }) => ({
        name,
        played,
        won,
        drawn,
        lost,
      }));
      const lines = standings.map(({ rating }, at) => [...Object.values(players[at]!), Math.round(rating)]);
      cli.print({ players }, () =>
        players.length > 0
          ? table([['Player', 'Played', 'Won', 'Drawn', 'Lost', 'Rating'], ...lines])
          : 'The library has no players. Import a sheet of results, or log a game in the app.',
      );
    });
}
