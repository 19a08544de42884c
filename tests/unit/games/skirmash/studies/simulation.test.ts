import { expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { SKIRMASH_OPTIONS } from '#shared/games/skirmash/options';
import {
  gameOf,
  gamesIn,
  MIRRORED_SAMPLES,
  playMatch,
  SAMPLE_TEAMS,
  simulate,
} from '#shared/games/skirmash/studies/simulation';
import { estimate } from '#shared/lab/interval';
import { localPool } from '../../../support/pool';

const match = (bots, rest = {}) => ({
  bots,
  teams: MIRRORED_SAMPLES,
  options: withInitials(SKIRMASH_OPTIONS),
  table: 'fair',
  seed: 11,
  ...rest,
});

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [29, 29, 0.883, 1],
  [0, 0, 0, 1],
])('%i in %i has a Wilson interval of %f to %f', (successes, trials, low, high) => {
  expect(estimate(successes, trials)).toMatchObject({
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

test('a pair of games shares a table and changes ends, and the next pair has another', () => {
  const games = [0, 1, 2].map((game) => gameOf(match(['best', 'random'], { teams: [SAMPLE_TEAMS] }), game));
  const [first, second, third] = games.map(({ setup }) => setup.scenario.table);
  expect([first.players, second.players]).toEqual([
    ['best', 'random'],
    ['random', 'best'],
  ]);
  expect(games.map(({ setup }) => setup.sides[0].name)).toEqual(['The Steady', 'The Reckless', 'The Steady']);
  expect(second.board).toEqual(first.board);
  expect(third.board).not.toEqual(first.board);
  expect(new Set(games.map(({ seed }) => seed)).size).toBe(3);
});

test('the counts follow the first bot to either end', () => {
  const team = (count, stats) => ({ name: 'Side', figures: Array(count).fill(stats) });
  const teams = [
    [team(1, { manoeuvre: 1, combat: 5, stamina: 1 }), team(8, { manoeuvre: 5, combat: 1, stamina: 3 })],
  ];
  const tally = simulate(match(['random', 'greedy'], { teams }), 0, 6);
  expect(tally).toMatchObject({ win: 0, loss: 6, draw: 0, kills: [0, 6], wipeOuts: [0, 6] });
});

test('a match comes to the same however it is split', async () => {
  const progress = [];
  const whole = simulate(match(['greedy', 'random']), 0, 25);
  const onProgress = (tally) => progress.push(gamesIn(tally));
  expect(await playMatch(localPool(3), match(['greedy', 'random']), 25, { onProgress })).toEqual(whole);
  expect(progress).toEqual([10, 20, 25]);
  expect(whole.win).toBeGreaterThan(21);
});

// Recorded, so that it fails on an engine that works anything out differently. A change to a bot changes it too.
test('a seed gives the same games anywhere', () => {
  expect(simulate(match(['best', 'greedy'], { work: 500 }), 0, 4)).toMatchInlineSnapshot(`
    {
      "draw": 0,
      "firstRoundWipeOuts": [
        1,
        0,
      ],
      "kills": [
        19,
        12,
      ],
      "loss": 0,
      "rounds": 11,
      "win": 4,
      "wipeOuts": [
        3,
        0,
      ],
    }
  `);
});
