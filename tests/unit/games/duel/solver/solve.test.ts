import { describe, expect, test } from 'vitest';
import { InputError } from '#shared/base/input-error';
import { seeded } from '#shared/dice/roller';
import { plainAnswer, replyTo } from '#shared/engine/answers';
import { playOut } from '#shared/engine/autoplay';
import { outcomes } from '#shared/engine/odds';
import { duelBetween } from '#shared/games/duel/combatant';
import { duel } from '#shared/games/duel/duel';
import { PUBLISHED_32 } from '#shared/games/duel/samples';
import { oddsAgainst, oddsTable } from '#shared/games/duel/solver/pairings';
import { reversed, solve } from '#shared/games/duel/solver/solve';
import { setupBetween } from '#shared/rules/one-on-one';
import { meanOdds } from '#shared/rules/pairings';
import { expectOdds, optionsWith, published, randomDuel, statsWith, vectors } from '../../../support/duel';
import { pushThrough, referenceOdds } from '../../../support/reference-solver';
import { seeds } from '../../../support/fuzzing';

const oddsOf = (a, b, options) => solve(duelBetween(statsWith(a), statsWith(b), optionsWith(options)));

describe('the vectors', () => {
  test('all 496 pairings of the published 32, from either side', () => {
    const table = oddsTable(PUBLISHED_32, optionsWith());
    const rows = vectors('duel-odds');
    expect(rows).toHaveLength(496);
    for (const row of rows) {
      const [a, b] = [row.a, row.b].map((name) => PUBLISHED_32.indexOf(published(name)));
      expectOdds(table[a][b], row, `${row.a} v ${row.b}`);
      expectOdds(table[b][a], reversed(row), `${row.b} v ${row.a}`);
    }
  });

  test.each(vectors('duel-house-rules'))('$a against $b under $rule, by both solvers', (row) => {
    const [a, b] = [published(row.a).stats, published(row.b).stats];
    const options = optionsWith(Object.fromEntries([row.rule.split('=')]));
    expectOdds(oddsOf(a, b, options), row);
    expectOdds(referenceOdds(a, b, options), row);
  });
});

/** The odds that the played procedure gives when it is run over every reading of every roll. */
function engineOdds(setup) {
  const { start, step, result } = duel.game;
  function* keyAfter(key) {
    const state = JSON.parse(key);
    yield* step(state, setup);
    if (state.stalemate) return 'stalemate';
    const ended = result(state, setup);
    return ended ? (['win', 'loss'][ended.winner] ?? 'draw') : JSON.stringify({ ...state, turns: 0 });
  }
  const decide = (prompt) => replyTo(prompt, plainAnswer(prompt));
  const follow = (key) =>
    outcomes(() => keyAfter(key), undefined, { decide }).map(({ value, chance }) => [value, chance]);
  return pushThrough(new Map([[JSON.stringify(start(setup)), 1]]), follow);
}

describe('on random combatants under random house rules', () => {
  test('the solver agrees with the reference', () => {
    for (const seed of seeds(150)) {
      const { a, b, options } = randomDuel(seeded(seed), { mostHealth: 6, mostAttack: 6 });
      expectOdds(oddsOf(a, b, options), referenceOdds(a, b, options), `seed ${seed}`);
    }
  });

  test('the solver agrees exactly with the engine', () => {
    const seen = new Set();
    for (const seed of seeds(120).map((seed) => 1000 + seed)) {
      const { a, b, options, setup } = randomDuel(seeded(seed), { mostHealth: 4, mostAttack: 2 });
      const odds = oddsOf(a, b, options);
      expectOdds(odds, engineOdds(setup), `seed ${seed}`);
      seen.add(odds.draw === 1 ? 'stalemate' : odds.draw > 0 ? 'may be drawn' : 'decided');
    }
    expect(seen.size).toBe(3);
  });
});

test("the app's dice give the solver's odds", () => {
  const pair = [published('Androphage'), published('Xerxes')];
  const setup = setupBetween(pair, optionsWith());
  const games = 4000;
  let wins = 0;
  for (let seed = 0; seed < games; seed++) wins += playOut(duel.game, setup, seed).result.winner === 0;
  const { win } = oddsOf(pair[0].stats, pair[1].stats);
  expect(Math.abs(wins / games - win)).toBeLessThan(4 * Math.sqrt((win * (1 - win)) / games));
});

test('two vampires, who can trade Health back and forth without end', () => {
  const [a, b] = [1, 2].map((speed) =>
    statsWith({ speed, attack: 1, defence: 1, health: 7, rules: ['vampiric'] }),
  );
  expectOdds(oddsOf(a, b), referenceOdds(a, b, optionsWith()));
});

test.each([
  ['no damage die can succeed', { defence: 7 }, {}],
  ['no hit die can succeed', { rules: ['dodger'] }, { fighterHitsOn: 6 }],
  ['neither can reach the other', { speed: 0 }, {}],
])('a fight is a draw of no turns when %s', (_, stats, options) => {
  expect(oddsOf(stats, stats, options)).toEqual({ win: 0, loss: 0, draw: 1, turns: 0 });
});

test('a fight that stalls only once a rooted combatant is knocked out of range is sometimes drawn', () => {
  const a = statsWith({ speed: 0, rules: ['knockback'] });
  const b = statsWith({ speed: 0 });
  const options = optionsWith({ firstSquare: 4, secondSquare: 5 });
  expect(oddsOf(a, b, options).draw).toBeGreaterThan(0.5);
  expectOdds(oddsOf(a, b, options), referenceOdds(a, b, options));
});

test('a combatant with no Health has lost already', () => {
  expect(oddsOf({ health: 0 }, {})).toEqual({ win: 0, loss: 1, draw: 0, turns: 0 });
});

test('where one starting square is the better, the table gives each its turn on the first', () => {
  const pair = [published('Albert'), published('Han')];
  const options = optionsWith({ firstSquare: 1, secondSquare: 3 });
  const table = oddsTable(pair, options);
  expectOdds(table[1][0], referenceOdds(pair[1].stats, pair[0].stats, options));
  expect(table[1][0].win).not.toBeCloseTo(table[0][1].loss, 3);
});

test('a table solves again only the pairings of one who has changed', () => {
  const [options, before] = [optionsWith(), PUBLISHED_32.slice(0, 5)];
  const stable = before.with(2, published('Han'));
  const totals = new Set();
  const earlier = { stable: before, table: oddsTable(before, options) };
  expect(oddsTable(stable, options, (_, total) => totals.add(total), earlier)).toEqual(
    oddsTable(stable, options),
  );
  expect([...totals]).toEqual([4]);
});

describe('one combatant against a stable', () => {
  const [albert, ...others] = PUBLISHED_32;

  test('gives each pairing and their mean, and reports its progress', () => {
    const reports = [];
    const odds = oddsAgainst(albert, others, optionsWith(), (done, total) => reports.push([done, total]));
    const rows = vectors('duel-odds').filter(({ a }) => a === 'Albert');
    rows.forEach((row, index) => expectOdds(odds[index], row));
    expect(meanOdds(odds).win).toBeCloseTo(rows.reduce((sum, { win }) => sum + win, 0) / 31, 9);
    expect(reports.at(-1)).toEqual([30, 31]);
    expect(meanOdds([null])).toBeNull();
  });

  test('names a combatant that is too large to solve', () => {
    const giant = { name: 'Giant', stats: statsWith({ health: 80 }) };
    expect(() => oddsAgainst(albert, [giant], optionsWith())).toThrow(
      new InputError('Giant has Health 80, and exact odds go up to 60. Lower it to see them.'),
    );
  });
});
