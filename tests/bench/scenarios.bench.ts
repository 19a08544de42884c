import { SKIRMASH_SCENARIOS } from '#shared/games/skirmash/scenarios';
import { botWins } from '../unit/support/scenarios';
import type { Measurement } from './support/measure';

// For a quick look: BOT_GAMES=20 npm run bench -- scenarios
const GAMES = Number(process.env.BOT_GAMES ?? 200);
/** Never tune a scenario on the seeds from this one. */
const SEED = 1963;

export default (): Measurement[] =>
  SKIRMASH_SCENARIOS.flatMap((scenario) => {
    const before = process.cpuUsage();
    const wins = botWins(scenario, GAMES, ['greedy', 'greedy'], SEED);
    const { user, system } = process.cpuUsage(before);
    return [
      ...scenario.sides.map(({ name }, side) => ({
        work: `${scenario.name}, between \`greedy\` bots: ${name} (${wins[side]} of ${GAMES} won, ${wins[2]} drawn)`,
        figure: (100 * wins[side]) / GAMES,
        unit: '% of games',
        target: { atLeast: 35 },
      })),
      {
        work: `a whole game of ${scenario.name}, mean CPU time`,
        figure: (user + system) / 1e6 / GAMES,
        unit: 's',
      },
    ];
  });
