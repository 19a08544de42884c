import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { showFixed } from '#shared/base/locale';
import { percent } from '#shared/base/percent';
import { meanOf } from '#shared/dice/chances';
import type { Expression } from '#shared/dice/expression';
import { readExpression, showExpression } from '#shared/dice/notation';
import { oddsOf } from '#shared/dice/odds';
import { seeded } from '#shared/dice/roller';
import { rollExpression, showFaces } from '#shared/dice/rolling';
import { orMoreOf } from '#shared/lab/distribution';
import { SEEDS, wholeNumber, type Cli } from './conventions';
import { table } from './table';

/** Totals in either tail beyond this would each show as nothing, and are left out of the table. */
const UNSHOWN = 5e-7;

export function addRoll(program: Command, cli: Cli): void {
  program
    .command('roll')
    .description('throw dice, or give their exact odds')
    .argument('<dice...>', 'such as 2d6+1, 4d6kh3 (keep the highest), d6! (exploding), 2d6-2d6, d66 or d%')
    .option('--odds', 'give the chance of each total, and throw nothing')
    .option('--seed <n>', 'the same seed gives the same dice', wholeNumber(0))
    .action((words: string[], { odds, seed = randomInt(SEEDS) }: { odds?: boolean; seed?: number }) => {
      const expression = readExpression(words.join(' '));
      if (odds) return printOdds(expression, cli);
      const rolled = rollExpression(expression, seeded(seed));
      cli.print(
        { total: rolled.total, dice: rolled.handfuls, seed },
        () => `${showExpression(expression)}: ${showFaces(expression, rolled)} = ${rolled.total}`,
      );
    });
}

function printOdds(expression: Expression, cli: Cli): void {
  const { min, distribution } = oddsOf(expression);
  cli.print({ min, distribution }, () => {
    const orMore = orMoreOf(distribution);
    const possible = [...distribution.keys()].filter((n) => distribution[n]! > 0);
    const shown = possible.filter((n) => Math.min(orMore[n]!, 1 - orMore[n]! + distribution[n]!) > UNSHOWN);
    const rows = shown.map((n) => [min + n, percent(distribution[n]!, 2), percent(orMore[n]!, 2)]);
    return [
      table([[showExpression(expression), 'exactly', 'at least'], ...rows]),
      ...(shown.length < possible.length ? ['Other totals come up less than once in a million throws.'] : []),
      '',
      `Mean: ${showFixed(Number((min + meanOf(distribution)).toFixed(2)) || 0, 2)}`,
    ].join('\n');
  });
}
