import { describe, expect, test } from 'vitest';
import { playOut } from '#shared/engine/autoplay';
import { duel } from '#shared/games/duel/duel';
import { startingSquares } from '#shared/games/duel/options';
import { PUBLISHED_32 } from '#shared/games/duel/samples';
import { fight, optionsWith, published, statsWith, vectors } from '../../support/duel';

const assess = (stats, options) => duel.profile.assess(statsWith(stats), optionsWith(options));
const card = (stats, options) => duel.profile.card('Red', statsWith(stats), optionsWith(options));
const rulesUnder = (options) => duel.reference(optionsWith(options)).flatMap(({ rules }) => rules);

describe('building', () => {
  test.each([
    ['a point for each of Speed, Attack and Defence', { speed: 1, attack: 2, defence: 5 }, {}, 8, 15],
    ['a class is free, and a special rule is 2', { class: 'shooter', rules: ['swift', 'stun'] }, {}, 13, 15],
    ['every 2 Health given up earns a point', { health: 6 }, {}, 9, 17],
    ['an odd point earns nothing', { health: 7 }, {}, 9, 16],
    [
      'house rules',
      { health: 14, rules: ['stun'] },
      { budget: 20, ruleCost: 3, startingHealth: 20, healthPerPoint: 3 },
      12,
      22,
    ],
  ])('%s', (_, stats, options, cost, budget) => {
    expect(assess(stats, options)).toMatchObject({ cost, budget, warnings: [] });
  });

  test('the sample is the published table', () => {
    const written = PUBLISHED_32.map(({ name, stats }) => [
      name,
      stats.speed,
      stats.attack,
      stats.defence,
      stats.health,
      [stats.class.replace(/er$/, ''), ...stats.rules].join(', '),
    ]);
    const table = vectors('duel-32').map(({ NAME, SP, AT, DF, HL, ...rest }) => [
      NAME,
      SP,
      AT,
      DF,
      HL,
      rest['CLASS + RULES'].toLowerCase(),
    ]);
    expect(written).toEqual(table);
  });

  test('of the published 32, Androphage is over, Octopoid is under, and the rest are exact', () => {
    const inexact = PUBLISHED_32.map(({ name, stats }) => ({ name, ...assess(stats) })).filter(
      ({ cost, budget }) => cost !== budget,
    );
    expect(inexact).toMatchObject([
      {
        name: 'Androphage',
        cost: 16,
        budget: 15,
        warnings: [{ level: 'illegal', text: expect.stringContaining('1 over budget') }],
      },
      { name: 'Octopoid', cost: 16, budget: 17, warnings: [] },
    ]);
  });

  test.each([
    [{ speed: 0 }, 'Speed is 0, and must be a whole number from 1 to 5. It plays as 0.'],
    [{ attack: 6 }, 'Attack is 6, and must be a whole number from 1 to 5. It plays as 6.'],
    [{ attack: 1e9 }, 'It plays as 99.'],
    [{ defence: 2.5 }, 'It plays as 2.'],
    [{ health: 11 }, 'Health is 11, and must be a whole number from 1 to 10.'],
    [{ health: -1 }, 'It plays as 0.'],
    [{ class: 'constructor' }, '"constructor" is not a class, so it plays as a Fighter.'],
    [{ rules: ['flying'] }, '"flying" is not a special rule'],
    [{ rules: ['stun', 'stun'] }, 'Stun is repeated, and counts once.'],
  ])('%j is flagged, printed and fought', (stats, text) => {
    expect(assess(stats).warnings.at(-1)).toMatchObject({
      level: 'illegal',
      text: expect.stringContaining(text),
    });
    expect(card(stats).flags).not.toEqual([]);
    expect([0, 1]).toContain(playOut(duel.game, fight(stats).setup, 1).result.winner);
  });

  test('the builder says when Rushdown does nothing', () => {
    const { stats } = published('Phoenix');
    expect(assess(stats).warnings).toMatchObject([{ level: 'note', rule: 'ranged-rushdown' }]);
    expect(assess(stats, { rangedRushdown: 'charge' }).warnings).toEqual([]);
    expect(assess(stats, { skirmisherRange: 1 }).warnings).toEqual([]);
  });
});

test('a card holds all that is needed to play, under the house rules', () => {
  expect(card(published('Androphage').stats, { skirmisherRange: 3 })).toMatchObject({
    subtitle: 'Skirmisher',
    cost: '16 of 15 points',
    flags: ['1 over budget'],
    stats: [1, 5, 4, 10].map((value) => ({ value: String(value) })),
    rules: [
      { text: 'Range 3, hits on 4+. Moves 1.' },
      { term: 'Poison' },
      { term: 'Vampiric' },
      { term: 'Stun' },
    ],
    tracks: [{ label: 'Health', boxes: 10 }],
  });
});

describe('house rules', () => {
  test.each(duel.options)('$id changes a rule of the reference that names it', (option) => {
    const changed = { [option.id]: option.choices?.[1].id ?? option.initial + 1 };
    const naming = (options) => rulesUnder(options).filter((rule) => rule.options?.includes(option.id));
    expect(naming()).toMatchObject([{ source: option.source }]);
    expect(naming(changed)).not.toEqual(naming());
  });

  test('the defaults do not clash', () => {
    expect(duel.checkOptions(optionsWith())).toEqual([]);
  });

  test.each([
    [{ stripLength: 5 }, [2, 5], 'A strip of 5 squares has no square 7, so they start on 2 and 5.'],
    [{ stripLength: 2 }, [1, 2], 'so they start on 1 and 2.'],
    [{ firstSquare: 7 }, [7, 8], 'Both cannot start on square 7, so they start on 7 and 8.'],
    [{ minStat: 6 }, [2, 7], 'so stats run from 5 to 6.'],
  ])('%j is played and explained', (values, squares, text) => {
    expect(startingSquares(optionsWith(values))).toEqual(squares);
    expect(duel.checkOptions(optionsWith(values))).toMatchObject([{ text: expect.stringContaining(text) }]);
  });
});
