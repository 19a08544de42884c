import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { InputError } from '#shared/base/input-error';
import { showFixed } from '#shared/base/locale';
import { percent } from '#shared/base/percent';
import { seeded } from '#shared/dice/roller';
import { playOut } from '#shared/engine/autoplay';
import type { Result } from '#shared/engine/game-rules';
import type { DuelSetup } from '#shared/games/duel/combatant';
import { duel } from '#shared/games/duel/duel';
import { solvePairings, type Duellist } from '#shared/games/duel/solver/pairings';
import { namesOf, setupBetween } from '#shared/rules/one-on-one';
import { pairsOf } from '#shared/rules/pairings';
import { asText, tellerFor } from '#shared/tracker/transcript';
import { SEEDS, wholeNumber, type Cli } from '../../conventions';
import { table } from '../../table';
import { addDuelBest } from './best';
import { readStable } from './stable-file';

/** Fights won, lost and drawn by the first-named. */
type Score = Record<'win' | 'loss' | 'draw', number>;

export function addDuel(program: Command, cli: Cli): void {
  const group = program.command('duel').description('solve or fight duels between the combatants of a table');
  group
    .command('odds')
    .description('the exact odds of one pairing, or of each pair once')
    .argument('<file>', 'a table of combatants')
    .argument('[a]', 'the combatant whose chances are given')
    .argument('[b]', 'its opponent')
    .action((file: string, a?: string, b?: string) =>
      printOdds(
        file,
        [a, b].filter((name) => name !== undefined),
        cli,
      ),
    );
  group
    .command('fight')
    .description('play a pairing die by die; a single fight prints its log')
    .argument('<file>', 'a table of combatants')
    .argument('<a>', 'the combatant whose wins are counted')
    .argument('<b>', 'its opponent')
    .option('--games <n>', 'how many fights', wholeNumber(1), 1)
    .option('--seed <s>', 'the same seed throws the same dice (default: a random one)', wholeNumber(0))
    .action(async (file: string, a: string, b: string, flags: { games: number; seed?: number }) => {
      const { combatants, options } = await readStable(file, [a, b], cli);
      const setup = setupBetween(combatants as [Duellist, Duellist], options);
      const { games, seed = randomInt(SEEDS) } = flags;
      const { score, lines } = games === 1 ? fightOnce(setup, seed) : fightMany(setup, seed, games);
      cli.print(score, () => [...lines, '', `Seed ${seed}`].join('\n'));
    });
  addDuelBest(group, cli);
}

async function printOdds(file: string, names: string[], cli: Cli): Promise<void> {
  if (names.length === 1)
    throw new InputError('Name two combatants for one pairing, or none for every pairing.');
  const { combatants, options } = await readStable(file, names, cli);
  const pairings = pairsOf(combatants);
  const pairs = solvePairings(pairings, options).map((odds, index) => {
    const [a, b] = pairings[index]!;
    return { a: a.name, b: b.name, ...odds };
  });
  cli.print({ pairs }, () => {
    if (pairs.length === 0) return `${file} has only one combatant, so there are no pairings.`;
    const rows = pairs.map(({ a, b, win, loss, draw, turns }) => [
      a,
      b,
      ...[win, loss, draw].map((chance) => percent(chance, 2)),
      showFixed(turns, 2),
    ]);
    return table([['Combatant', 'Opponent', 'Win', 'Loss', 'Draw', 'Turns'], ...rows]);
  });
}

function fightOnce(setup: DuelSetup, seed: number): { score: Score; lines: string[] } {
  const tell = tellerFor(duel, setup);
  const lines: string[] = [];
  const { result } = playOut(duel.game, setup, seed, {
    onStep: (state) => lines.push(duel.game.title(state, setup)),
    // Only a correction is told with the help of the state, and there are none here.
    onLine: (line) => lines.push(`  ${asText(tell(line, {}))}`),
  });
  if (lines.length === 0) lines.push('The fight is over before it begins, for want of Health.');
  return { score: { win: 0, loss: 0, draw: 0, [columnOf(result)]: 1 }, lines };
}

function fightMany(setup: DuelSetup, seed: number, games: number): { score: Score; lines: string[] } {
  const score = { win: 0, loss: 0, draw: 0 };
  // Seeds that counted up from the given one would make neighbouring runs share nearly all their fights.
  const draw = seeded(seed);
  for (let game = 0; game < games; game++) {
    score[columnOf(playOut(duel.game, setup, draw(0, Number.MAX_SAFE_INTEGER)).result)]++;
  }
  const [a, b] = namesOf(setup);
  const row = (label: string, count: number): (string | number)[] => [
    label,
    count,
    percent(count / games, 2),
  ];
  const rows = [row(`${a} wins`, score.win), row(`${b} wins`, score.loss), row('Drawn', score.draw)];
  return { score, lines: [table([['Result', 'Fights', 'Share'], ...rows])] };
}

function columnOf({ winner }: Result): keyof Score {
  if (winner === null) return 'draw';
  return winner === 0 ? 'win' : 'loss';
}
