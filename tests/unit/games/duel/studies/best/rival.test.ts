import { expect, test } from 'vitest';
import { seeded } from '#shared/dice/roller';
import { duelBetween } from '#shared/games/duel/combatant';
import { PUBLISHED_32 } from '#shared/games/duel/samples';
import { solve } from '#shared/games/duel/solver/solve';
import { SPECIAL_RULE_IDS } from '#shared/games/duel/special-rules';
import { bitsOf, buildOf, statsOf } from '#shared/games/duel/studies/best/build';
import { shadowOf } from '#shared/games/duel/studies/best/judge';
import { rivalOf } from '#shared/games/duel/studies/best/rival';
import { optionsWith, randomDuel, statsWith } from '../../../../support/duel';
import { oneIn } from '../../../../support/random-play';

const newTally = () => ({ values: new Float64Array(0), work: 0, solved: 0 });

/** Meets a rival with a walk of builds, each a change from the last, so that many can share a solved fight. */
function expectSolverAgrees(stats, options, draw, builds) {
  const rival = rivalOf(stats, options, newTally());
  const shadow = rivalOf(shadowOf(stats), options, newTally());
  const health = () => 2 * draw(1, options.startingHealth >> 1);
  const parts = [() => draw(0, 6), () => draw(0, 5), () => draw(0, 7), health, () => draw(0, 2)];
  const values = parts.map((part) => part());
  let rules = bitsOf(...SPECIAL_RULE_IDS.filter(() => oneIn(draw, 2)));
  for (let n = 0; n < builds; n++) {
    const changed = draw(0, parts.length - 1);
    if (oneIn(draw, 2)) values[changed] = parts[changed]();
    else rules ^= bitsOf(SPECIAL_RULE_IDS[draw(0, SPECIAL_RULE_IDS.length - 1)]);
    const build = buildOf(...values, rules);
    const { win } = solve(duelBetween(statsOf(build), stats, options));
    const what = JSON.stringify([statsOf(build), stats, options]);
    expect(shadow.atMost(build), what).toBeGreaterThan(win - 1e-12);
    expect(rival.atMost(build), what).toBeGreaterThan(win - 1e-12);
    expect(Math.abs(rival.exactly(build) - win), what).toBeLessThan(1e-12);
  }
}

test('against the published 32, chances are those of the solver, and bounds are no lower', () => {
  const draw = seeded(1);
  for (const { stats } of PUBLISHED_32) expectSolverAgrees(stats, optionsWith(), draw, 30);
});

test('so they are against any opponent, under any house rules', () => {
  const draw = seeded(2);
  for (let n = 0; n < 120; n++) {
    const { b, options } = randomDuel(draw, { mostHealth: 7, mostAttack: 4 });
    expectSolverAgrees(b, { ...options, startingHealth: draw(2, 9) }, draw, 25);
  }
});

test('so they are at the highest Healths, between two vampires', () => {
  const stats = statsWith({ health: 60, attack: 9, rules: ['vampiric'] });
  const options = optionsWith({ startingHealth: 30 });
  const build = buildOf(3, 10, 5, 30, 0, bitsOf('vampiric', 'brutal'));
  const { win } = solve(duelBetween(statsOf(build), stats, options));
  expect(rivalOf(stats, options, newTally()).exactly(build)).toBeCloseTo(win, 11);
});

test('builds that fight alike share one solved fight, whatever their Health', () => {
  const tally = newTally();
  const rival = rivalOf(statsWith({ class: 'shooter' }), optionsWith(), tally);
  const wins = [
    buildOf(1, 3, 4, 10, 2, 0),
    buildOf(5, 3, 3, 8, 2, bitsOf('tough')),
    buildOf(2, 3, 4, 4, 2, bitsOf('knockback', 'rushdown', 'swift')),
  ].map(rival.exactly);
  expect(new Set(wins).size).toBe(3);
  expect(tally.solved).toBe(1);
});

test('an opponent with no Health is beaten', () => {
  const rival = rivalOf(statsWith({ health: 0 }), optionsWith(), newTally());
  expect(rival.exactly(buildOf(1, 1, 1, 2, 0, 0))).toBe(1);
});
