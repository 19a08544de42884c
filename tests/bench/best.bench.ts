import { withInitials } from '#shared/base/fields';
import { duel } from '#shared/games/duel/duel';
import { PUBLISHED_32 } from '#shared/games/duel/samples';
import { statsOf } from '#shared/games/duel/studies/best/build';
import { DEFAULT_TOP, searchBest } from '#shared/games/duel/studies/best/search';
import { NO_PINS } from '#shared/games/duel/studies/best/space';
import { threadPool } from '../../src-main/cli/thread-pool';
import type { Measurement } from './support/measure';

const options = withInitials(duel.options);

/** Searches to the proof with cold workers, noting when the build that proves best took the lead. */
async function prove(stable) {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  let lead = {};
  const onProgress = ({ leaders: [{ build }] }) => {
    if (build !== lead.build) lead = { build, since: seconds() };
  };
  const pool = threadPool();
  const findings = await searchBest({ stable, options, pins: NO_PINS, top: DEFAULT_TOP }, pool, {
    onProgress,
  });
  pool.close();
  if (!findings.complete) throw new Error('The search ended with no proof.');
  return { ...findings, toBest: lead.since, toProof: seconds() };
}

const rowsFor = (stable, { toBest, toProof }): Measurement[] => [
  { work: `the best build against ${stable}, found`, figure: toBest, unit: 's', target: { atMost: 20 } },
  { work: `the best ${DEFAULT_TOP} against ${stable}, proved`, figure: toProof, unit: 's' },
];

export default async (): Promise<Measurement[]> => {
  const published = await prove(PUBLISHED_32);
  // The stronger the stable, the longer a poor build takes to fall behind.
  const champions = published.leaders.map(({ build }) => ({ name: 'Champion', stats: statsOf(build) }));
  return [
    ...rowsFor('the published 32', published),
    { work: 'fights solved for that proof', figure: published.solved, unit: 'fights' },
    ...rowsFor(`those ${DEFAULT_TOP}`, await prove(champions)),
  ];
};
