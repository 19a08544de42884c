import { expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { skirmish } from '../../support/army-games';
import { setupOf } from '../../support/script';

const under = (values) => withInitials(skirmash.options, values);
const texts = (warnings) => warnings.map(({ text }) => text);
const stats = { manoeuvre: 4, combat: 2, stamina: 5 };

test('stats go from 1 to 5 and cost nothing; one outside is flagged, on its card too, and still plays', () => {
  expect(skirmash.profile.assess(stats, under())).toMatchObject({ cost: null, warnings: [] });
  const over = { ...stats, manoeuvre: 7 };
  expect(texts(skirmash.profile.assess(over, under()).warnings)).toEqual([
    'Manoeuvre is 7, and plays as 7. Set it to a whole number from 1 to 5.',
  ]);
  expect(skirmash.profile.card('X', over, under()).flags).toEqual(['Manoeuvre out of range']);
  expect(skirmish([over], [{}]).play('a1').prompt.count).toBe(7);
});

test.each([
  [2, [expect.stringMatching(/Add 1\./)]],
  [3, []],
  [10, []],
  [12, [expect.stringMatching(/Remove 2\./)]],
])('a side of %i', (count, warnings) => {
  const [side] = setupOf(skirmash, [[{ count }]]).sides;
  expect(texts(skirmash.army.assess(side, under()).warnings)).toEqual(warnings);
});

test('unequal sides are flagged', () => {
  const against = (count) => texts(skirmash.game.assess(setupOf(skirmash, [[{ count: 5 }], [{ count }]])));
  expect([against(5), against(3)]).toEqual([[], [expect.stringMatching(/Red has 2 figures more than Blue/)]]);
});

test('every stat cuts both ways', () => {
  expect(skirmash.profile.effects(stats, under()).map(({ tone, text }) => `${tone}: ${text}`)).toEqual([
    'good: 4 to 12 actions',
    'bad: Saves on 5+',
    'good: 2 dice in melee, and is wounded there on 3+',
    'bad: Its shots hit on 3+',
    'good: Dies at 5 wounds',
    'bad: Stays fresh on 6',
  ]);
});

test('the three stats are always labelled', () => {
  expect(skirmish([stats], [{}]).unit('a1').stats).toBe('M4 C2 S5');
  expect(skirmash.profile.card('X', stats, under()).stats.map(({ label, value }) => label + value)).toEqual([
    'Manoeuvre4',
    'Combat2',
    'Stamina5',
  ]);
});

test('a random figure has a die for each stat, and a 6 is left to the player', () => {
  const faces = [2, 6, 5];
  expect(skirmash.profile.random(() => faces.shift())).toMatchObject({
    stats: { manoeuvre: 2, stamina: 5 },
    free: ['combat'],
  });
});

test("the samples are the reader's two sides", () => {
  const line = ({ members: [{ count, stats }] }) =>
    `${count} of ${stats.combat}/${stats.manoeuvre}/${stats.stamina}`;
  expect(skirmash.samples.map(({ units }) => units.map(line))).toEqual([
    ['3 of 3/3/3', '2 of 4/4/4'],
    ['3 of 5/5/1', '2 of 1/5/1'],
  ]);
});

test('the card and the reference follow the house rules', () => {
  const options = under({ hardCover: 3, fixedWounds: true, rounds: 6 });
  expect(skirmash.profile.card('X', stats, options)).toMatchObject({
    tables: [{ rows: [['3+', '4+', '6']] }],
    tracks: [{ boxes: 3 }],
  });
  expect(JSON.stringify(skirmash.reference(options))).toMatch(
    /24 inches.*25 mm.*6 rounds.*3 against hard.*has 3 wounds/,
  );
});

test('a variant that needs the Stamina check is pointed out when there is none', () => {
  expect(texts(skirmash.checkOptions(under({ once: true, berserker: true })))).toEqual([
    expect.stringMatching(/^Berserker does nothing/),
  ]);
  expect(skirmash.checkOptions(under({ berserker: true }))).toEqual([]);
});
