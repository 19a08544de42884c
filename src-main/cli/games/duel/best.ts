import { InvalidArgumentError, type Command } from 'commander';
import { parseAssignments } from '#shared/base/assignments';
import type { Field } from '#shared/base/fields';
import { InputError } from '#shared/base/input-error';
import { readFor } from '#shared/base/numbers';
import { percent } from '#shared/base/percent';
import type { DuelOptions } from '#shared/games/duel/options';
import { duelFields } from '#shared/games/duel/profile';
import { SPECIAL_RULES } from '#shared/games/duel/special-rules';
import type { Findings, Question } from '#shared/games/duel/studies/best/search';
import type { Pins } from '#shared/games/duel/studies/best/space';
import { describeProof, describeSearch, named } from '#shared/games/duel/studies/best/words';
import { wholeNumber, type Cli } from '../../conventions';
import { table } from '../../table';
import { readStable } from './stable-file';

interface Flags {
  seconds?: number;
  top: number;
  class?: string;
  with?: string;
  without?: string;
}

export function addDuelBest(group: Command, cli: Cli): void {
  const joined = (rules: string, before?: string): string => (before ? `${before},${rules}` : rules);
  group
    .command('best')
    .summary('the builds with the best mean chance of a win against all in the table')
    .description(
      'Searches the builds that have an even Health and spend their budget exactly, for those with the best mean ' +
        'chance of a win against all in the table. Ctrl+C gives the best so far.',
    )
    .argument('<file>', 'a table of combatants')
    .option('--seconds <n>', 'stop after this long (default: go on until the list is proved)', seconds)
    .option('--top <n>', 'how many builds to list', wholeNumber(1, 100), 10)
    .option('--class <name>', 'only builds of this class')
    .option('--with <rules>', 'only builds with these special rules; commas, or repeatable', joined)
    .option('--without <rules>', 'only builds without these special rules', joined)
    .action(async (file: string, flags: Flags) => {
      const { combatants: stable, options } = await readStable(file, [], cli);
      const pins = pinsIn(flags, options);
      const findings = await search({ stable, options, pins, top: flags.top }, flags.seconds, cli);
      const builds = findings.leaders.map(named);
      cli.print({ complete: findings.complete, builds, among: findings.builds }, () => {
        const rows = builds.map((build, index) => [
          index + 1,
          percent(build.win, 2),
          ...[build.speed, build.attack, build.defence, build.health],
          [build.class, ...build.rules].join(', '),
        ]);
        const list = table([['Rank', 'Win', 'SP', 'AT', 'DF', 'HL', 'Class and rules'], ...rows]);
        return [list, '', describeSearch(findings.builds, pins), describeProof(findings)].join('\n');
      });
    });
}

function seconds(text: string): number {
  const value = readFor({ step: 'any' }, text, null);
  if (value >= 0) return value;
  throw new InvalidArgumentError('It must be a number, 0 or more.');
}

function pinsIn(flags: Flags, options: DuelOptions): Pins {
  const read = (flag: 'class' | 'with' | 'without', like: string): unknown => {
    if (flags[flag] === undefined) return undefined;
    const field = { ...duelFields(options).find(({ id }) => id === like), id: `--${flag}` } as Field;
    return parseAssignments([field], [`${field.id}=${flags[flag]}`], 'option')[field.id];
  };
  const pins = {
    class: read('class', 'class') ?? null,
    with: read('with', 'rules') ?? [],
    without: read('without', 'rules') ?? [],
  } as Pins;
  const both = pins.with.find((rule) => pins.without.includes(rule));
  if (both)
    throw new InputError(`${SPECIAL_RULES[both].name} is in both --with and --without. Take it out of one.`);
  return pins;
}

const TICK_MS = 50;

/** Searches until the list is proved, the time is up or Ctrl+C is pressed. A time limit waits for the first build. */
async function search(question: Question, limit = Infinity, cli: Cli): Promise<Findings> {
  const deadline = performance.now() + 1000 * limit;
  const [{ searchBest }, { threadPool }] = await Promise.all([
    import('#shared/games/duel/studies/best/search'),
    import('../../thread-pool'),
  ]);
  const pool = threadPool();
  const job = new AbortController();
  const stop = (): void => job.abort();
  let latest: Findings | undefined;
  const clock = setInterval(() => {
    if (!latest) return;
    if (performance.now() >= deadline) stop();
    const checked = percent(latest.settled / latest.builds);
    cli.status(`Best so far ${percent(latest.leaders[0]!.win, 2)}, with ${checked} checked. Ctrl+C stops.`);
  }, TICK_MS);
  process.once('SIGINT', stop);
  try {
    return await searchBest(question, pool, {
      signal: job.signal,
      onProgress: (findings) => (latest = findings),
    });
  } finally {
    process.off('SIGINT', stop);
    clearInterval(clock);
    cli.status('');
    pool.close();
  }
}
