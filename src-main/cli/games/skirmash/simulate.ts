import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { didYouMean } from '#shared/base/did-you-mean';
import { withInitials } from '#shared/base/fields';
import { InputError } from '#shared/base/input-error';
import { showFixed, showNumber } from '#shared/base/locale';
import { percent } from '#shared/base/percent';
import { quote, squash } from '#shared/base/words';
import type { SkirmashOptions } from '#shared/games/skirmash/options';
import { skirmash } from '#shared/games/skirmash/skirmash';
import type { SkirmashStats } from '#shared/games/skirmash/state';
import { MATCH_TABLES, warningsOf } from '#shared/games/skirmash/studies/match-setting';
import {
  gamesIn,
  MIRRORED_SAMPLES,
  playMatch,
  SAMPLE_TEAMS,
  shareOfDecided,
  type Match,
  type Tally,
  type Team,
} from '#shared/games/skirmash/studies/simulation';
import { looksLikeStats, MOST_TYPED, readSide, type StatOrder } from '#shared/games/skirmash/typed-side';
import { estimate, type Estimate } from '#shared/lab/interval';
import type { RuleSet } from '#shared/rules/rule-set';
import { several } from '#shared/rules/wording';
import type { Cli } from '../../conventions';
import { fromFile } from '../../files';
import { table } from '../../table';
import { threadPool } from '../../thread-pool';

export interface SimulateFlags {
  bots: Match['bots'];
  games: number;
  seed?: number;
  sides?: string[];
  order?: StatOrder;
  table: string;
}

export async function simulateCommand(flags: SimulateFlags, cli: Cli): Promise<void> {
  const { bots, games, seed = randomInt(2 ** 31) } = flags;
  const options = withInitials(skirmash.options, cli.rules(skirmash.options)) as SkirmashOptions;
  const match = { bots, teams: await teamsOf(flags, cli), options, table: tableCalled(flags.table), seed };
  for (const warning of warningsOf(match)) cli.warn(`warning: ${warning}`);
  const pool = threadPool();
  const show = (played: number): void => cli.status(`Played ${showNumber(played)} of ${showNumber(games)}.`);
  show(0);
  const tally = await playMatch(pool, match, games, { onProgress: (soFar) => show(gamesIn(soFar)) }).finally(
    () => {
      cli.status('');
      pool.close();
    },
  );
  const { win, loss, draw } = tally;
  cli.print({ win, loss, draw }, () => report(match, tally));
}

function tableCalled(name: string): Match['table'] {
  const names = MATCH_TABLES.map(({ id }) => id);
  const found = MATCH_TABLES.find(({ id }) => id === name.toLowerCase());
  if (found) return found.table;
  throw new InputError(
    `--table: There is no table called ${quote(name)}.${didYouMean(name, names)} There are: ${names.join(', ')}.`,
  );
}

async function teamsOf({ sides, order }: SimulateFlags, cli: Cli): Promise<Match['teams']> {
  if (!sides) return MIRRORED_SAMPLES;
  if (sides.length > 2) {
    throw new InputError(
      `--sides takes one side or two, and was given ${sides.length}. Join a side's figures with commas and no spaces.`,
    );
  }
  const teams: Team[] = [];
  for (const side of sides) teams.push(await teamFrom(side, order, cli));
  return [[teams[0]!, teams.at(-1)!]];
}

async function teamFrom(text: string, order: StatOrder | undefined, cli: Cli): Promise<Team> {
  const sample = SAMPLE_TEAMS.find(({ name }) =>
    [squash(text), squash(`the ${text}`)].includes(squash(name)),
  );
  if (sample) return sample;
  if (looksLikeStats(text)) return { name: text, figures: readSide(text, order) };
  if (!/[./\\]/.test(text) && !existsSync(text)) throw noSuchSide(text);
  const { readProfiles } = await import('#shared/app/read-import');
  return fromFile(text, cli, async (bytes, decoding) => {
    const { profiles, warnings } = await readProfiles(bytes, {
      ...decoding,
      rules: skirmash as unknown as RuleSet,
    });
    const size = profiles.reduce((sum, { count }) => sum + count, 0);
    if (size < 1 || size > MOST_TYPED)
      throw new InputError(`It has ${size} figures. A side can have 1 to ${MOST_TYPED}.`);
    for (const warning of warnings) cli.warn(`warning: ${text}: ${warning}`);
    const figures = profiles.flatMap(({ stats, count }) =>
      Array.from({ length: count }, () => stats as SkirmashStats),
    );
    return { name: basename(text), figures };
  });
}

function noSuchSide(text: string): InputError {
  const samples = SAMPLE_TEAMS.map(({ name }) => squash(name).replace(/^the/, ''));
  const help = text.includes(',') ? ' Put a space between two sides.' : didYouMean(text, samples);
  return new InputError(
    `--sides: ${quote(text)} is not a side.${help} Give ${samples.join(', ')}, stats such as M3C3S3x3,M4C4S4x2, or a file of profiles.`,
  );
}

function report({ bots, teams, seed }: Match, tally: Tally): string {
  const games = gamesIn(tally);
  const mirrored = teams.every(([first, second]) => first === second);
  const names = bots.map((bot, index) => (mirrored ? bot : `${bot} with ${teams[0]![index]!.name}`));
  const [a, b] = names[0] === names[1] ? [`the first ${names[0]}`, `the second ${names[1]}`] : names;
  const range = ({ low, high }: Estimate): string => `${percent(low, 1)} to ${percent(high, 1)}`;
  const row = (label: string, count: number): (string | number)[] => [
    label,
    count,
    percent(count / games, 1),
    range(estimate(count, games)),
  ];
  const rows = [row(`Won by ${a}`, tally.win), row(`Won by ${b}`, tally.loss), row('Drawn', tally.draw)];
  const decided = shareOfDecided(tally);
  const mean = (total: number): string => showFixed(total / games, 1);
  return [
    table([['Result', 'Games', 'Share', '95% interval'], ...rows]),
    '',
    tally.draw === games
      ? 'No game was decided.'
      : `Of ${several(games - tally.draw, 'decided game')}, ${a} won ${percent(decided.share, 1)} (${range(decided)}).`,
    `The mean game had ${mean(tally.rounds)} rounds, and ${mean(tally.kills[0])} kills to ${mean(tally.kills[1])}.`,
    `Seed ${seed}`,
  ].join('\n');
}
