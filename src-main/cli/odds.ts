import type { Command } from 'commander';
import { GAMES } from '#shared/app/games';
import { parseAssignments } from '#shared/base/assignments';
import { didYouMean } from '#shared/base/did-you-mean';
import { showValue, withInitials } from '#shared/base/fields';
import { InputError } from '#shared/base/input-error';
import { showFixed } from '#shared/base/locale';
import { percent } from '#shared/base/percent';
import { meanOf } from '#shared/dice/chances';
import { calculate, calculatingOf, type Calculating } from '#shared/lab/calculator';
import { orMoreOf } from '#shared/lab/distribution';
import type { Calculation } from '#shared/rules/rule-set';
import type { Cli } from './conventions';
import { namedRules, RULE_SET_HELP } from './named-rules';
import { table } from './table';

interface Named {
  name: string;
  rules: Calculating;
  calculation: Calculation;
}

function proceduresOf(rules: Calculating, prefix: string): Named[] {
  return (rules.calculations ?? []).map((calculation) => ({
    name: prefix + calculation.id,
    rules,
    calculation,
  }));
}

async function everyProcedure(): Promise<Named[]> {
  const games = [...GAMES.shipped, ...(await Promise.all(GAMES.attacks.map(calculatingOf)))];
  return games.flatMap((rules) => proceduresOf(rules, `${rules.id}.`));
}

export function addOdds(program: Command, cli: Cli): void {
  program
    .command('odds')
    .description('the exact odds of one attack or roll')
    .argument('[procedure]', 'which one; leave it out for a list, with the arguments of each')
    .argument('[name=value...]', 'its arguments; any left out keep the value in the list')
    .option('--rule-set <rules>', `whose procedures, which then go by their own names: ${RULE_SET_HELP}`)
    .action(async (name: string | undefined, assignments: string[], { ruleSet }: { ruleSet?: string }) => {
      const all =
        ruleSet === undefined ? await everyProcedure() : proceduresOf(await namedRules(ruleSet, cli), '');
      if (name === undefined) list(cli, all);
      else report(cli, find(name, all, ruleSet), assignments);
    });
}

function find(name: string, all: Named[], ruleSet?: string): Named {
  const found = all.find(
    (procedure) => procedure.name.toLowerCase() === name.toLowerCase().replaceAll(' ', '-'),
  );
  if (found) return found;
  const names = all.map((procedure) => procedure.name);
  const hint = didYouMean(name, names);
  const advice =
    ruleSet === undefined ? 'Run "sandtable odds" for a list.' : `There are: ${names.join(', ') || 'none'}.`;
  throw new InputError(`There is no procedure "${name}".${hint} ${advice}`);
}

function list(cli: Cli, all: Named[]): void {
  const procedures = all.map(({ name, rules, calculation }) => ({
    name,
    counts: calculation.counts,
    arguments: withInitials(calculation.arguments(withInitials(rules.options))),
  }));
  const rows = procedures.map(({ name, counts, arguments: values }) => [
    name,
    counts,
    Object.entries(values)
      .map(([id, value]) => `${id}=${String(value)}`)
      .join(' '),
  ]);
  cli.print({ procedures }, () => table([['procedure', 'counts', 'arguments'], ...rows]));
}

function report(cli: Cli, { rules, calculation }: Named, assignments: string[]): void {
  const options = withInitials(rules.options, cli.rules(rules.options));
  const fields = calculation.arguments(options);
  const values = withInitials(fields, parseAssignments(fields, assignments, 'argument'));
  const chances = calculate(calculation, values, options);
  for (const caution of calculation.cautions?.(values, options) ?? []) cli.warn(`warning: ${caution}`);
  cli.print({ distribution: chances }, () => {
    const orMore = orMoreOf(chances);
    const rows = chances.flatMap((chance, count) =>
      chance > 0 ? [[count, percent(chance, 2), percent(orMore[count]!, 2)]] : [],
    );
    return [
      `${rules.name}: ${calculation.name}`,
      fields.map((field) => `${field.label}: ${showValue(field, values[field.id])}`).join(', '),
      '',
      table([[calculation.counts, 'exactly', 'at least'], ...rows]),
      '',
      `Mean: ${showFixed(meanOf(chances), 2)}`,
    ].join('\n');
  });
}
