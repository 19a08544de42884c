import { withInitials } from '#shared/base/fields';
import { playOut } from '#shared/engine/autoplay';
import { duel } from '#shared/games/duel/duel';
import { PUBLISHED_32 } from '#shared/games/duel/samples';
import { solvePairings } from '#shared/games/duel/solver/pairings';
import { setupBetween } from '#shared/rules/one-on-one';
import { pairsOf } from '#shared/rules/pairings';
import { inProject } from '../e2e/support/processes';
import { referenceOdds } from '../unit/support/reference-solver';
import { type Measurement, time, timeCli, timeOnce } from './support/measure';

const options = withInitials(duel.options);
const pairings = pairsOf(PUBLISHED_32);

/** Every pairing of the published 32 is fought this often, by the procedures that the tracker plays. */
const FIGHTS_EACH = 20;

async function duelsASecond() {
  const setups = pairings.map((pair) => setupBetween(pair, options));
  let seed = 0;
  const elapsed = await time(() => {
    for (const setup of setups) for (let n = 0; n < FIGHTS_EACH; n++) playOut(duel.game, setup, seed++);
  });
  return (1000 * setups.length * FIGHTS_EACH) / elapsed;
}

export default async (): Promise<Measurement[]> => {
  const command = await timeCli(['duel', 'odds', inProject('tests/fixtures/duel/duel-32.tsv'), '--json']);
  const warm = await time(() => solvePairings(pairings, options), 9);
  const duels = await duelsASecond();
  const reference = await timeOnce(() => pairings.map(([a, b]) => referenceOdds(a.stats, b.stats, options)));
  return [
    { work: '`duel odds` on the published 32, whole process', figure: command, unit: 'ms' },
    { work: 'the same 496 pairings, solver alone and warm', figure: warm, unit: 'ms' },
    { work: 'the same 496 pairings, plain reference solver', figure: reference, unit: 'ms' },
    {
      work: '`duel odds` against the reference',
      figure: reference / command,
      unit: 'times',
      target: { atLeast: 20 },
    },
    {
      work: 'duels through the engine, on one core',
      figure: duels,
      unit: 'a second',
      target: { atLeast: 5000 },
    },
  ];
};
