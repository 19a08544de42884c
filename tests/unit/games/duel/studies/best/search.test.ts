import { describe, expect, test } from 'vitest';
import { CLASS_IDS } from '#shared/games/duel/classes';
import { assessCombatant } from '#shared/games/duel/profile';
import { PUBLISHED_32 } from '#shared/games/duel/samples';
import { oddsAgainst } from '#shared/games/duel/solver/pairings';
import { SPECIAL_RULE_IDS } from '#shared/games/duel/special-rules';
import { statsOf } from '#shared/games/duel/studies/best/build';
import { searchBest } from '#shared/games/duel/studies/best/search';
import { NO_PINS, spaceOf } from '#shared/games/duel/studies/best/space';
import { meanOdds } from '#shared/rules/pairings';
import { optionsWith, published, statsWith } from '../../../../support/duel';
import { localPool } from '../../../../support/pool';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => from + n);

const questionOf = (stable, rules, pins = {}) => ({
  stable: stable.map((each) => published(each) ?? { name: 'Made up', stats: statsWith(each) }),
  options: optionsWith(rules),
  pins: { ...NO_PINS, ...pins },
  top: 10,
});

/** Every build of a small budget, found by asking the builder for the price of each. */
function everyBuild({ options, pins }) {
  const ruleSets = SPECIAL_RULE_IDS.reduce(
    (sets, rule) => [...sets, ...sets.map((set) => [...set, rule])],
    [[]],
  )
    .filter((rules) => pins.with.every((rule) => rules.includes(rule)))
    .filter((rules) => !pins.without.some((rule) => rules.includes(rule)))
    .filter(
      (rules) =>
        rules.length * options.ruleCost <= options.budget + options.startingHealth / 2 - 3 * options.minStat,
    );
  const stat = range(options.minStat, options.maxStat);
  const lines = stat.flatMap((speed) =>
    stat.flatMap((attack) => stat.map((defence) => ({ speed, attack, defence }))),
  );
  const exact = new Map();
  return range(1, options.startingHealth >> 1).flatMap((half) =>
    ruleSets.flatMap((rules) => {
      const key = `${half} ${rules.length}`;
      const spendsAll = (line) => {
        const { cost, budget } = assessCombatant(
          { ...line, health: 2 * half, class: 'fighter', rules },
          options,
        );
        return cost === budget;
      };
      if (!exact.has(key)) exact.set(key, lines.filter(spendsAll));
      const classes = pins.class ? [pins.class] : CLASS_IDS;
      return exact
        .get(key)
        .flatMap((line) => classes.map((id) => ({ ...line, health: 2 * half, class: id, rules })));
    }),
  );
}

test('747,321 builds have an even Health and spend their budget exactly', () => {
  const space = spaceOf(optionsWith(), NO_PINS);
  expect(space.size).toBe(747_321);
  expect(new Set([...space.families.keys()].flatMap(space.membersOf)).size).toBe(747_321);
});

describe('the search matches exhaustion', () => {
  const weak = { speed: 1, attack: 2, defence: 1, health: 4 };
  test.each([
    ['a mixed stable', questionOf(['Albert', 'Ankh', 'Cyrus', 'Worm', 'Sinha'], { budget: 4 })],
    ['one opponent', questionOf(['Hudde'], { budget: 6, startingHealth: 6 })],
    [
      'weak opponents, one of them twice',
      questionOf([weak, weak, { ...weak, class: 'shooter', rules: ['counter'] }], {
        budget: 5,
        startingHealth: 8,
      }),
    ],
    [
      'other rulings',
      questionOf([weak, { ...weak, class: 'skirmisher', rules: ['swift', 'rushdown', 'counter'] }], {
        budget: 6,
        startingHealth: 6,
        swiftStarts: 'best',
        corneredSwap: 'always',
        rangedRushdown: 'charge',
      }),
    ],
    [
      'other prices, an odd Health and an uneven strip',
      questionOf([weak, 'Jedediah'], {
        budget: 3,
        minStat: 0,
        maxStat: 2,
        ruleCost: 3,
        startingHealth: 9,
        healthPerPoint: 3,
        stripLength: 5,
        firstSquare: 5,
        secondSquare: 3,
      }),
    ],
    [
      'pins',
      questionOf(
        ['Vlad', 'Assault', 'Rajan'],
        { budget: 8 },
        { class: 'skirmisher', with: ['vampiric'], without: ['tough', 'strong', 'stun'] },
      ),
    ],
  ])('%s', async (_, question) => {
    const scored = everyBuild(question).map((stats) => ({
      stats,
      win: meanOdds(oddsAgainst({ name: '', stats }, question.stable, question.options)).win,
    }));
    const winOf = new Map(scored.map(({ stats, win }) => [JSON.stringify(stats), win]));
    const best = [...winOf.values()].sort((a, b) => b - a).slice(0, 10);

    const { leaders, ...findings } = await searchBest(question, localPool());
    expect(findings).toMatchObject({ complete: true, builds: scored.length, settled: scored.length });
    expect(new Set(leaders.map(({ build }) => build)).size).toBe(10);
    expect(leaders.map(({ win }) => win)).toEqual(best.map((win) => expect.closeTo(win, 10)));
    for (const { build, win } of leaders)
      expect(winOf.get(JSON.stringify(statsOf(build)))).toBeCloseTo(win, 12);
  });
});

test.each([
  ['every build wins', { attack: 0, defence: 1, speed: 0, health: 0 }, 1],
  ['none can', { defence: 9, attack: 0 }, 0],
])('where %s, the tie goes to more Health, with any number of workers', async (_, opponent, win) => {
  const question = questionOf([opponent], { budget: 6 });
  const space = spaceOf(question.options, NO_PINS);
  const first = [...space.families.keys()].flatMap(space.membersOf).sort((a, b) => a - b);
  for (const workers of [1, 5]) {
    const { leaders } = await searchBest(question, localPool(workers));
    expect(leaders).toEqual(first.slice(0, 10).map((build) => ({ build, win })));
    expect(statsOf(leaders[0].build)).toMatchObject({ health: 10, class: 'fighter', rules: [] });
  }
});

test('a search that is stopped is not complete, and goes on from there to the same proof', async () => {
  const question = questionOf(['Albert', 'Wei'], { budget: 7 });
  const job = new AbortController();
  const onProgress = ({ settled, builds }) => settled > builds / 2 && job.abort();
  const half = await searchBest(question, localPool(), { signal: job.signal, onProgress });
  expect(half.complete).toBe(false);
  expect(half.settled).toBeLessThan(half.builds);

  const progress = [];
  const from = JSON.parse(JSON.stringify(half));
  const resumed = await searchBest(question, localPool(), {
    from,
    onProgress: ({ settled }) => progress.push(settled),
  });
  expect(progress[0]).toBeGreaterThanOrEqual(half.settled);
  expect(resumed).toMatchObject({
    complete: true,
    leaders: (await searchBest(question, localPool())).leaders,
  });
});

test('the best against the published 32 turns up in the first hundredth of the proof', async () => {
  const job = new AbortController();
  const onProgress = ({ settled, builds }) => settled > builds / 100 && job.abort();
  const question = { ...questionOf([]), stable: PUBLISHED_32 };
  const { leaders } = await searchBest(question, localPool(), { signal: job.signal, onProgress });
  const stats = {
    speed: 1,
    attack: 3,
    defence: 5,
    health: 10,
    class: 'skirmisher',
    rules: ['strong', 'tough', 'counter'],
  };
  expect(statsOf(leaders[0].build)).toEqual(stats);
  expect(leaders[0].win).toBeCloseTo(meanOdds(oddsAgainst({ stats }, PUBLISHED_32, optionsWith())).win, 12);
});

test.each([
  [questionOf([]), 'nobody to beat'],
  [questionOf(['Wei'], { budget: 60 }), 'No build'],
  [questionOf(['Wei'], { startingHealth: 1 }), 'No build'],
  [questionOf(['Wei'], {}, { with: ['stun'], without: ['stun'] }), 'No build'],
  [questionOf([{ health: 61 }]), 'Made up has Health 61'],
])('a question with no answer is refused: %#', async (question, message) => {
  await expect(searchBest(question, localPool())).rejects.toThrow(message);
});
