import fc from 'fast-check';
import { expect, test } from 'vitest';
import { woundsIn } from '#shared/attacks/outcome';
import { parseAssignments } from '#shared/base/assignments';
import { withInitials } from '#shared/base/fields';
import { distribution } from '#shared/engine/odds';
import { throwVolleys } from '#shared/tracker/attacks/action';
import { orderOf } from '#shared/tracker/attacks/declare';
import VECTORS from '../../fixtures/datasheet-attacks.json';
import { attackGame, attackRules, axe, gun, planFor, played, squad } from '../support/attacks';
import { sandtable } from '../support/cli';
import { fuzzing, SEED } from '../support/fuzzing';

const gapBetween = (a, b) =>
  Math.max(
    ...Array.from({ length: Math.max(a.length, b.length) }, (_, n) => Math.abs((a[n] ?? 0) - (b[n] ?? 0))),
  );

const assignments = (values) => Object.entries(values).map(([id, value]) => `${id}=${value}`);

test.each(VECTORS)('the command line gives known answer %#, of $procedure', async (vector) => {
  const { out, err } = await sandtable('odds', vector.procedure, ...assignments(vector.arguments), '--json');
  expect(err).toBe('');
  expect(gapBetween(JSON.parse(out).distribution, vector.distribution)).toBeLessThan(1e-9);
});

test.each(VECTORS)('seeded play agrees with known answer %#', async (vector) => {
  const { calculation } = await attackRules(vector.procedure.split('.')[0]);
  const fields = calculation.arguments({});
  const values = withInitials(fields, parseAssignments(fields, assignments(vector.arguments)));
  const plays = 1500;
  const results = Array.from({ length: plays }, (_, round) =>
    played(calculation.run(values, {}), SEED, round),
  );
  let below = 0;
  // By the Kolmogorov bound, right dice stray this far less than once in 30,000 tries.
  for (const [count, chance] of vector.distribution.entries()) {
    below += chance;
    expect(Math.abs(results.filter((result) => result <= count).length / plays - below)).toBeLessThan(0.061);
  }
});

const among = (...values) => fc.constantFrom(...values);
const abilities = (...names) => fc.subarray(names, { maxLength: 4 }).map((some) => some.join(', '));
const modifier = fc.integer({ min: -2, max: 2 });
const reroll = among('none', 'ones', 'failed');
const model = fc.record({
  W: among(1, 2, 3),
  T: among(3, 4, 8),
  SV: among('2+', '3+', '5+', '7+'),
  abilities: among({}, { 'Feel No Pain 5+': '' }, { 'Invulnerable Save': '4+' }, { Hard: '' }),
});

function expectSolved(id, plan) {
  const { volleys } = orderOf(attackGame(id), { groups: [{ unitId: 'A' }] }, plan);
  const thrown = distribution(() => throwVolleys(attackGame(id), volleys, woundsIn(plan.queue)));
  expect(gapBetween(plan.chances(), thrown)).toBeLessThan(1e-12);
}

test.each(['40k10', '40k11'])(
  'the solver of %s equals its procedure over every reading of the dice',
  async (id) => {
    const rules = await attackRules(id);
    const weapon = fc.record({
      A: among(1, 2),
      BS: among('2+', '4+', '6+'),
      AP: among(0, -1, -3),
      D: among(1, 2, 'D3'),
      Keywords: abilities(
        'Lethal Hits',
        'Devastating Wounds',
        'Sustained Hits 1',
        'Torrent',
        'Anti-Beast 4+',
        'Critical hits 5+',
      ),
    });
    const facts = fc.record({
      cover: fc.boolean(),
      hitModifier: modifier,
      woundModifier: modifier,
      rerollHits: reroll,
      rerollWounds: reroll,
    });
    fc.assert(
      fc.property(weapon, model, fc.option(model), facts, (weapon, body, leader, facts) => {
        const second = weapon.A === 1 ? [gun('Second', { D: 2 })] : [];
        const target = [
          squad('Body', { ...body, keywords: ['Beast'] }),
          ...(leader ? [squad('Chief', { ...leader, leads: 'Body' })] : []),
        ];
        const given = { hard: '-1 Damage taken' };
        expectSolved(
          id,
          planFor(rules, squad('Guns', { weapons: [gun('First', weapon), ...second] }), target, {
            facts,
            given,
          }),
        );
      }),
      fuzzing(25),
    );
  },
);

test('the solver of aos4 equals its procedure over every reading of the dice', async () => {
  const rules = await attackRules('aos4');
  const weapon = fc.record({
    Atk: among(1, 2, 'D3'),
    Hit: among('2+', '6+'),
    Wnd: among('2+', '6+'),
    Rnd: among('-', 2),
    Dmg: among(1, 'D3'),
    Ability: among('-', 'Crit (Mortal)', 'Crit (2 Hits)', 'Crit (Auto-wound)'),
  });
  const facts = fc.record({ hitModifier: modifier, woundModifier: modifier, saveModifier: modifier });
  fc.assert(
    fc.property(weapon, among([], ['WARD (5+)']), facts, (weapon, keywords, facts) => {
      const attacker = squad('Axes', { weapons: [axe('First', weapon), axe('Second')] });
      expectSolved(
        'aos4',
        planFor(rules, attacker, squad('Body', { count: 2, W: 2, keywords }), { melee: true, facts }),
      );
    }),
    fuzzing(40),
  );
});

test.each([
  ['-', 0],
  ['Crit (Mortal)', 1 / 6],
])(
  'in aos4 a natural 6 that needs 7 to hit, with the ability %s, harms with chance %d',
  async (Ability, chance) => {
    const attacker = squad('Axes', { weapons: [axe('Blunt', { Hit: '6+', Ability })] });
    const situation = { melee: true, facts: { hitModifier: -1 } };
    const [unharmed] = planFor(await attackRules('aos4'), attacker, squad('Body'), situation).chances();
    expect(1 - unharmed).toBeCloseTo(chance, 12);
  },
);

test.each([
  [['40k10.attack', 'damage=D'], 'The argument damage must be a number or dice'],
  [['40k10.attack', 'count=500', 'attacks=20D6'], 'and the limit is 2,000'],
  [['40k10.attack', 'models=200', 'wounds=200'], '40,000 wounds'],
  [['aos4.attack', 'count=500', 'attacks=100'], 'and the limit is 10,000'],
])('odds %j is refused', async (args, reason) => {
  const { code, err } = await sandtable('odds', ...args);
  expect(code).not.toBe(0);
  expect(err).toContain(reason);
});
