import { withInitials } from '#shared/base/fields';
import { percent } from '#shared/base/percent';
import { SKIRMASH_OPTIONS } from '#shared/games/skirmash/options';
import { MIRRORED_SAMPLES, simulate } from '#shared/games/skirmash/studies/simulation';
import { estimate } from '#shared/lab/interval';
import { runCli } from '../e2e/support/processes';
import { type Measurement, timeOnce } from './support/measure';

// For a quick look: BOT_GAMES=20 npm run bench -- bots
const GAMES = Number(process.env.BOT_GAMES ?? 400);
/** Never tune a bot on this one. */
const SEED = 1963;
const GAMES_TIMED = Math.min(GAMES, 20);

async function match(first, second, least, seconds): Promise<Measurement[]> {
  let tally;
  const elapsed = await timeOnce(async () => {
    const flags = ['--bots', `${first},${second}`, '--games', `${GAMES}`, '--seed', `${SEED}`, '--json'];
    const { code, stdout, stderr } = await runCli('skirmash', 'simulate', ...flags);
    if (code !== 0) throw new Error(`skirmash simulate exited with ${code}: ${stderr}`);
    tally = JSON.parse(stdout);
  });
  const { win, loss, draw } = tally;
  const { share, low, high } = estimate(win, win + loss);
  const counts = `${win} won, ${loss} lost, ${draw} drawn; 95% interval ${percent(low, 1)} to ${percent(high, 1)}`;
  return [
    {
      work: `\`${first}\` against \`${second}\` (${counts})`,
      figure: 100 * share,
      unit: '% of decided games',
      target: { atLeast: least },
    },
    {
      work: `those ${GAMES} games, on every core`,
      figure: elapsed / 1000,
      unit: 's',
      target: { atMost: seconds },
    },
  ];
}

function secondsAGame(bots) {
  const options = withInitials(SKIRMASH_OPTIONS);
  const before = process.cpuUsage();
  simulate({ bots, teams: MIRRORED_SAMPLES, options, table: 'fair', seed: SEED }, 0, GAMES_TIMED);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / GAMES_TIMED;
}

export default async (): Promise<Measurement[]> => [
  ...(await match('greedy', 'random', 85, 30)),
  ...(await match('best', 'greedy', 65, 600)),
  {
    work: 'a whole game of `best` against `greedy`, mean CPU time',
    figure: secondsAGame(['best', 'greedy']),
    unit: 's',
  },
];
