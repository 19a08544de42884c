import { describe, expect, test } from 'vitest';
import { duelBetween } from '#shared/games/duel/combatant';
import { PUBLISHED_32 } from '#shared/games/duel/samples';
import { solve } from '#shared/games/duel/solver/solve';
import { changesTo, isLegal, rebuildsOf } from '#shared/games/duel/studies/changes';
import { balanceOf } from '#shared/games/duel/studies/comparison';
import { readSort, writeSort } from '#shared/games/duel/studies/ranking';
import { MOST_STUDIED, studiedOf, worthsIn } from '#shared/games/duel/studies/worth';
import { averageOf } from '#shared/lab/distribution';
import { optionsWith, published, statsWith, vectors } from '../../../support/duel';

const options = optionsWith();
const winOf = (a, b) => solve(duelBetween(a, b, options)).win;

describe('single changes', () => {
  const wordsOf = (stats, under = options) =>
    rebuildsOf(stats, under).map(({ takes, givesUp }) => `${takes} / ${givesUp}`);

  test('a build at its budget pays for what it takes, and no more than it must', () => {
    const words = wordsOf(published('Albert').stats);
    expect(words).toEqual(
      expect.arrayContaining([
        'Fighter class / null',
        'null / Knockback',
        'Tough / Knockback',
        'Tough / Attack 4 → 2',
        'Tough / Health 10 → 6',
        'Defence 3 → 4 / Speed 2 → 1',
        'Defence 3 → 5 / Skilled',
      ]),
    );
    expect(words.filter((each) => /^Tough \/ (null|Speed|Attack 4 → [13])/.test(each))).toEqual([]);
  });

  test('points to spare are spent for nothing in return', () => {
    expect(wordsOf(statsWith()).filter((each) => each.startsWith('Tough'))).toEqual(['Tough / null']);
  });

  test.each([{}, { ruleCost: 3, healthPerPoint: 3, budget: 18 }])(
    'under %j all are legal, new and distinct',
    (house) => {
      const under = optionsWith(house);
      for (const { stats } of PUBLISHED_32) {
        const builds = rebuildsOf(stats, under).map((rebuild) => rebuild.stats);
        expect(builds.filter((build) => !isLegal(build, under))).toEqual([]);
        expect(new Set([stats, ...builds].map((build) => JSON.stringify(build))).size).toBe(
          builds.length + 1,
        );
      }
    },
  );

  test('an illegal build is offered only what mends it', () => {
    expect(wordsOf(published('Androphage').stats)).toContain('null / Attack 5 → 4');
    expect(wordsOf(statsWith({ speed: 9, attack: 9, defence: 9 }))).toEqual([]);
  });

  test('each has its odds against the rest of the stable, the best first', () => {
    const stable = ['Albert', 'Albrecht', 'Ankh'].map(published);
    const { present, changes } = changesTo(0, stable, options);
    const known = vectors('duel-odds').filter(
      ({ a, b }) => a === 'Albert' && ['Albrecht', 'Ankh'].includes(b),
    );
    expect(present.win).toBeCloseTo(averageOf(known.map(({ win }) => win)), 9);
    const wins = changes.map(({ stats }) =>
      averageOf(stable.slice(1).map((other) => winOf(stats, other.stats))),
    );
    expect(changes.map(({ odds }) => odds.win)).toEqual(wins.map((win) => expect.closeTo(win, 12)));
    expect(wins[0]).toBeCloseTo(Math.max(...wins), 12);
  });
});

describe('worth', () => {
  const [ann, bob] = [statsWith({ rules: ['tough'] }), statsWith({ attack: 5, health: 6 })];
  const { point, worths } = worthsIn(
    [ann, bob].map((stats) => ({ name: '', stats })),
    options,
  );
  const worth = (id) => worths.find((each) => each.id === id);
  const expectGains = (id, gains) =>
    expect(worth(id).gains).toEqual(gains.map((gain) => expect.closeTo(gain, 12)));

  test('a rule is taken from those that have it, and given to those that do not', () => {
    expectGains('tough', [
      winOf(ann, bob) - winOf({ ...ann, rules: [] }, bob),
      winOf({ ...bob, rules: ['tough'] }, ann) - winOf(bob, ann),
    ]);
  });

  test('a stat is raised by a point, unless it is at its limit', () => {
    expectGains('attack', [
      winOf({ ...ann, attack: 4 }, bob) - winOf(ann, bob),
      winOf(bob, ann) - winOf({ ...bob, attack: 4 }, ann),
    ]);
    expectGains('health', [
      winOf(ann, bob) - winOf({ ...ann, health: 8 }, bob),
      winOf({ ...bob, health: 8 }, ann) - winOf(bob, ann),
    ]);
  });

  test('the classes balance out, and a stat point is worth one point on average', () => {
    expect(averageOf(['fighter', 'skirmisher', 'shooter'].map((id) => worth(id).mean))).toBeCloseTo(0, 12);
    expect(averageOf(['speed', 'attack', 'defence', 'health'].map((id) => worth(id).points))).toBeCloseTo(
      1,
      12,
    );
    expect(worth('tough')).toMatchObject({ price: 2, points: worth('tough').mean / point });
  });

  test('where a point gains nothing, nothing has a worth in points', () => {
    const walls = [0, 1].map(() => ({ name: '', stats: statsWith({ defence: 20, health: 2 }) }));
    expect(new Set(worthsIn(walls, options).worths.map(({ points }) => points))).toEqual(new Set([null]));
  });

  test('a large stable is studied from evenly spaced places', () => {
    expect(studiedOf([1, 2, 3])).toEqual([1, 2, 3]);
    const places = [...Array(2 * MOST_STUDIED).keys()];
    expect(studiedOf(places)).toEqual(places.filter((place) => place % 2 === 0));
  });
});

test('the balance of a table', () => {
  const odds = (win, loss, turns) => ({ win, loss, draw: 1 - win - loss, turns });
  const balance = balanceOf([
    [null, odds(0.9, 0.1, 4), odds(0.6, 0.1, 10)],
    [odds(0.1, 0.9, 4), null, odds(0.5, 0.5, 16)],
    [odds(0.1, 0.6, 10), odds(0.5, 0.5, 16), null],
  ]);
  const known = {
    draws: 0.1,
    turns: 10,
    oneSided: 1 / 3,
    strongest: 0.75,
    weakest: 0.3,
    spread: Math.sqrt(0.045),
  };
  for (const [measure, figure] of Object.entries(known))
    expect(balance[measure], measure).toBeCloseTo(figure, 12);
});

test('an order survives a link, and a broken one gives the strongest first', () => {
  for (const sort of [
    { by: 'name', descending: false },
    { by: 0, descending: true },
  ])
    expect(readSort(writeSort(sort), 3)).toEqual(sort);
  for (const text of [null, 'colour', '3'])
    expect(readSort(text, 3)).toEqual({ by: 'win', descending: true });
});
