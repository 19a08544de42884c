import { expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { meanOf } from '#shared/dice/chances';
import { distribution } from '#shared/engine/odds';
import { fuzz } from '../../support/fuzzer';
import { HIT_WOUND_SAVE, playing, RAIDERS, rulesFrom } from '../../support/home-made';

const withAttack = (attack, rest = {}) => ({
  turn: { phases: [{ id: 'act', name: 'Act', attacks: ['go'] }] },
  attacks: [
    {
      id: 'go',
      name: 'Go',
      effects: [{ id: 'wound' }],
      ...attack,
      rolls: attack.rolls.map((roll, at) => ({ id: `r${at}`, ...roll })),
    },
  ],
  ...rest,
});

function oddsOf(given, values = {}) {
  const [calculation] = rulesFrom(given).calculations;
  const all = withInitials(calculation.arguments({}), values);
  return { quick: calculation.chances(all, {}), played: () => distribution(() => calculation.run(all, {})) };
}

function expectSame(a, b) {
  expect(a).toHaveLength(b.length);
  a.forEach((chance, count) => expect(chance).toBeCloseTo(b[count], 12));
}

test.each([
  ['a plain roll', [{ dice: '4' }], 2],
  ['rolling under on a d10', [{ dice: '5', sides: 10, test: 'at-most', needs: '4', modifier: '1' }], 1.5],
  ['re-rolled 1s', [{ dice: '3', reroll: 'worst' }], 1.75],
  ['re-rolled 6s when rolling under', [{ dice: '3', test: 'at-most', needs: '3', reroll: 'worst' }], 1.75],
  [
    're-rolled failures and a save',
    [
      { dice: '4', reroll: 'failures' },
      { needs: '5', success: 'cancels' },
    ],
    2,
  ],
  [
    'naturals',
    [
      { dice: '6', needs: '9', bestSucceeds: true },
      { needs: '0', worstFails: true },
    ],
    5 / 6,
  ],
  ['what cannot pass', [{ dice: '3', needs: '7' }], 0],
  ['damage of d3 + 1 in all', [{ dice: '1' }, { sides: 3, test: 'sum', modifier: '1' }], 1.5],
  ['a failed test on 2d6', [{ dice: '2', test: 'sum-at-most', needs: '7', success: 'cancels' }], 15 / 36],
  [
    'defence dice',
    [
      { dice: '1', needs: '1' },
      { dice: '2', success: 'cancels' },
    ],
    0.25,
  ],
  ['two dice for each success', [{ dice: '2' }, { dice: 'Successes * 2' }], 1],
])('the odds of %s are those of the dice that are played', (_, rolls, mean) => {
  const { quick, played } = oddsOf(withAttack({ rolls }));
  expectSame(quick, played());
  expect(meanOf(quick)).toBeCloseTo(mean, 12);
});

test('two hundred dice through eight re-rolled rolls have exact odds, and no more are thrown', () => {
  const rolls = [{ dice: '9999', reroll: 'failures' }, ...Array(7).fill({ reroll: 'failures' })];
  expect(meanOf(oddsOf(withAttack({ rolls })).quick)).toBeCloseTo(200 * 0.75 ** 8, 9);
  expect(playing(withAttack({ rolls }), [{}], [{}]).play('a1', 'at:b1').says()).toContain(
    'the most that can be thrown, of 9999',
  );
});

test('a volley hits, re-rolls, wounds on the table, is saved in cover, and leaves its marker', () => {
  const game = playing(
    HIT_WOUND_SAVE,
    [{ count: 2, specials: ['cannon', 'veteran'] }, {}],
    [{ count: 4, toughness: 5, wounds: 3, save: 3 }],
  );
  game.play('finish', 'a1', 'at:b1', { 'asked:cover': true });
  const rolls = [
    [1, 1, 2, 4, 5, 6],
    [3, 4],
    [2, 3, 3, 6],
    [1, 3, 3],
  ];
  const said = rolls.map((faces) => {
    expectSame(game.prompt.attempt.chances(), distribution(game.prompt.attempt.rest));
    const says = game.says();
    game.play(faces);
    return says;
  });
  expect(said).toEqual([
    'a1 throws 6 dice for Hit: 4+',
    'a1 re-rolls 2 dice for Hit: 4+',
    'a1 throws 4 dice for Wound: 3+',
    'b1 throws 3 dice for Save: 4+ (needs 3, −2 for weapon Piercing, In cover +1)',
  ]);
  // Two blows of 2 kill a model of 3 wounds, and the excess is lost.
  expect(game.notes('harmed')).toEqual([{ unit: 'b1', wounds: 5, models: 1 }]);
  expect(game.unit('b1').tags).toEqual(['Shaken']);
  expect(game.asks()).toEqual(['phase', 0]);
});

test.each([
  ['wounds', [3, 3]],
  ['spilling-wounds', [3, 1]],
  ['models', [1, 3]],
])('two successes that each do %s leave %j models and wounds', (does, [models, wounds]) => {
  const amount = does === 'models' ? '2' : '4';
  const given = withAttack({ rolls: [{ dice: '2' }], effects: [{ id: 'e', does, amount }] }, { wounds: '3' });
  const game = playing(given, [{}], [{ count: 5 }]).play('a1', 'at:b1', 2);
  expect(game.unit('b1').tracks.map(({ left }) => left)).toEqual([models, wounds]);
});

test('the rank and file fall before their leader, and a marker can stop attacks', () => {
  const markers = [{ id: 'pinned', name: 'Pinned', stopsAttacks: true }];
  const given = withAttack(
    { rolls: [{ dice: '2' }], effects: [{ id: 'e' }, { id: 'm', does: 'marker', what: 'pinned' }] },
    { markers },
  );
  const game = playing(given, [{}], [{ members: [{ name: 'Sergeant' }, { count: 4 }] }]).play(
    'a1',
    'at:b1',
    2,
  );
  expect(game.state.units.b1.groups.map(({ left }) => left)).toEqual([1, 2]);
  expect(game.play('b1').state.round).toBe(2);
});

test("formulas read a roster's numbers by name, and the players are asked for the rest", () => {
  const rolls = [
    { name: 'Hit', dice: 'Models * weapon A', needs: 'BS' },
    { name: 'Save', by: 'target', needs: 'target Sv - weapon AP', success: 'cancels' },
  ];
  const specials = [
    {
      id: 'stealth',
      name: 'stealth',
      modifiers: [{ id: 'm', attack: 'go', roll: 'r0', when: 'targeted', amount: -1 }],
    },
  ];
  const given = withAttack(
    { rolls, needsWeapon: true, rosterWeapons: 'ranged' },
    { system: 'Raids', specials },
  );
  const game = playing(given, [{ ...RAIDERS, count: 5 }], [{ ...RAIDERS, count: 5 }]).play('a1');
  expect(game.offered()).toEqual(['done', 'at:b1']);
  const { questions } = game.play('at:b1').prompt;
  expect(questions.map(({ initial, about }) => [initial, about?.text])).toEqual([
    [2, undefined],
    [0, 'D6'],
  ]);
  expect(game.play({ 'value:weapon a': 3 }).needs()).toEqual([6, 4]);
  expect(game.play(3).needs()).toEqual([3, 6]);
});

test('an attack with a mistake is left out of play, and the set-up says why', () => {
  const given = withAttack({ rolls: [{ name: 'Hit', dice: '2 *' }] });
  expect(playing(given, [{}, {}], [{}]).play('a1').asks()).toEqual(['phase', 0]);
  expect(rulesFrom(given).game.assess()[0].text).toContain(
    'Go, Hit, dice, at character 3: A number or a name must follow "*".',
  );
});

test.each(['bag', 'initiative'])(
  'a half-finished game of every kind of part survives random play under %s',
  (order) => {
    const modifiers = [
      { id: 'm', attack: 'go', roll: 'r0', does: 'dice' },
      { id: 'lost', attack: 'gone' },
    ];
    const rules = rulesFrom({
      stats: [
        { id: 'constructor', min: 5, max: 1 },
        { id: 'w', name: 'W' },
      ],
      wounds: 'W - (',
      points: 'Nothing / 0',
      specials: [{ id: 's', modifiers }],
      counters: [{ id: 'toString', clears: 'phase' }],
      markers: [{ id: 'k', modifiers, clears: 'activation' }],
      turn: {
        order,
        rounds: 2,
        initiativeBonus: '?',
        phases: [
          { id: 'p', units: false },
          { id: 'q', attacks: ['go', 'test', 'empty', 'gone'] },
        ],
      },
      attacks: [
        { id: 'empty' },
        {
          id: 'go',
          questions: [{ id: 'q', type: 'number', modifiers }],
          rolls: [
            { id: 'r0', dice: 'Models', test: 'at-most', sides: 20, reroll: 'worst' },
            { id: 'r1', test: 'sum' },
          ],
          effects: [
            { id: 'e', does: 'spilling-wounds', amount: 'W - 2' },
            { id: 'c', does: 'counter', what: 'toString' },
          ],
        },
        {
          id: 'test',
          against: 'self',
          rolls: [{ id: 'r', dice: '2', test: 'sum-at-least' }],
          effects: [{ id: 'e', does: 'models' }],
        },
      ],
      victory: { by: 'counter', wipeOut: false },
      kit: [{ id: 'u', count: 4 }],
    });
    expect(() => fuzz(rules, { games: 12 })).not.toThrow();
  },
);
