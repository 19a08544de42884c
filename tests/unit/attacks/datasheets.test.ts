import { describe, expect, test } from 'vitest';
import { GAMES } from '#shared/app/games';
import { checkEffect } from '#shared/attacks/abilities';
import { attackGameAmong } from '#shared/attacks/games';
import { harmOf } from '#shared/attacks/outcome';
import { sidesOf } from '#shared/attacks/sides';
import { attackRules, axe, blade, gun, planFor, shareUnderstood, squad, weaponsIn } from '../support/attacks';
import { HAS_REAL_DATA, realGame } from '../support/game-data';

const [tenth, eleventh, sigmar] = await Promise.all(['40k10', '40k11', 'aos4'].map(attackRules));
const armed = (weapons, more) => squad('Armed', { weapons: [weapons].flat(), ...more });
const working = (plan) => plan.batteries[0].volley().working;
const used = (plan) => Object.fromEntries(plan.batteries.map(({ name, count }) => [name, count]));
const unapplied = (plan) => plan.abilities.filter(({ does }) => !does).map(({ name }) => name);
const TARGET = squad('Target', { count: 10, role: 'Infantry' });

test.each([
  ['Warhammer 40,000 10th Edition', '40k10'],
  ['Warhammer 40,000 11th Edition', '40k11'],
  ['Age of Sigmar 4.0', 'aos4'],
  ['Warhammer 40,000 9th Edition', undefined],
  ['Warhammer 40,000: Kill Team (2024)', undefined],
  ['Age of Sigmar', undefined],
  [undefined, undefined],
])('%s is read as %s', (name, id) => expect(attackGameAmong(GAMES.attacks, name)?.id).toBe(id));

describe('Warhammer 40,000', () => {
  test.each([
    ['Rapid Fire D3', { halfRange: true }, 'D3+1 attacks'],
    ['Rapid Fire D3', {}, '1 attack ·'],
    ['Melta 2', { halfRange: true }, 'damage 3'],
    ['Blast', {}, '3 attacks'],
    ['Heavy', { stationary: true, hitModifier: 1 }, 'hit 3+'],
    ['Heavy', { stationary: true, hitModifier: -1 }, 'hit 4+'],
    ['Lance', { charged: true }, 'wound 3+'],
    ['Anti‑INFANTRY\u00a02+', {}, 'wound 2+'],
    ['Anti-Vehicle 2+', {}, 'wound 4+'],
    ['Twin Linked', {}, 'wound 4+ (re-roll failures)'],
    ['-', { cover: true }, 'save 3+'],
    ['Ignores cover', { cover: true }, 'save 4+'],
    ['Indirect Fire', { unseen: true }, 'hit 5+ · wound 4+ · save 3+'],
  ])('%s with %j gives "%s"', (Keywords, facts, text) => {
    expect(working(planFor(tenth, armed(gun('Gun', { Keywords })), TARGET, { facts }))).toContain(text);
  });

  test.each([
    ['-', { cover: true, hitModifier: -1 }, 'hit 6 · wound 4+ · save 4+'],
    ['Psychic', { cover: true, hitModifier: -1 }, 'hit 4+'],
    ['Blast 2', {}, '5 attacks'],
    ['Indirect Fire', { unseen: true, rerollHits: 'failed' }, 'hit 6 ·'],
  ])('in the eleventh edition, %s with %j gives "%s"', (Keywords, facts, text) => {
    expect(working(planFor(eleventh, armed(gun('Gun', { Keywords })), TARGET, { facts }))).toContain(text);
  });

  test('only facts that matter are asked, and others do nothing', () => {
    const asked = (weapon) => planFor(tenth, armed(weapon), TARGET).asks.map(({ id }) => id);
    expect(asked(gun('Gun'))).not.toContain('halfRange');
    expect(asked(gun('Gun', { Keywords: 'Melta 2' }))).toContain('halfRange');
    expect(
      working(planFor(tenth, armed(blade('Sword')), TARGET, { melee: true, facts: { cover: true } })),
    ).toContain('save 4+');
  });

  test.each([
    [{ 'Invulnerable Save': '5+' }, 'save 5+', 'save 5+'],
    [{ Field: 'This model has a 5+ invulnerable save against ranged attacks.' }, 'save 5+', 'no save'],
    [{ Field: 'Somebody Else has a 5+ invulnerable save.' }, 'no save', 'no save'],
    [{ Field: 'While it is dark, this model has a 5+ invulnerable save.' }, 'no save', 'no save'],
    [
      { Field: 'While this model is leading a unit, models in that unit have a 5+ invulnerable save.' },
      'no save',
      'no save',
    ],
    [
      { 'Invulnerable Save': '6+\n* This unit has a 4+ invulnerable save against melee attacks.' },
      'save 6+',
      'save 4+',
    ],
    [{ 'Feel No Pain 5+': '' }, 'ignored on 5+', 'ignored on 5+'],
    [{ Stealth: '' }, 'hit 5+', 'hit 4+'],
  ])('a target with %j: "%s" when shot, "%s" in melee', (abilities, shot, struck) => {
    const [attacker, target] = [
      armed([gun('Gun', { AP: -4 }), blade('Sword', { AP: -4 })]),
      squad('Target', { abilities }),
    ];
    expect(working(planFor(tenth, attacker, target))).toContain(shot);
    expect(working(planFor(tenth, attacker, target, { melee: true }))).toContain(struck);
  });

  test('a model uses one profile of a weapon, its guns or its pistol, and one melee weapon besides any extra', () => {
    const weapons = [
      gun('➤ Tube - wide', { A: 3, count: 1 }),
      gun('➤ Tube - narrow', { S: 9, count: 1 }),
      gun('➤ Tube - hot', { A: 9, count: 1, Keywords: 'Hazardous' }),
      gun('Rifle', { A: 2, count: 3 }),
      gun('Sidearm', { Keywords: 'Pistol', count: 5 }),
      blade('Fists', { count: 5 }),
      blade('Sabre', { A: 4, count: 1 }),
      blade('Dog', { count: 1, Keywords: 'Extra Attacks' }),
    ];
    const unit = armed(weapons, { count: 5 });
    expect(used(planFor(tenth, unit, TARGET))).toEqual({
      'Tube - wide': 1,
      'Tube - narrow': 0,
      'Tube - hot': 0,
      Rifle: 3,
      Sidearm: 1,
    });
    expect(used(planFor(tenth, unit, TARGET, { melee: true }))).toEqual({ Fists: 4, Sabre: 1, Dog: 1 });
  });

  test('casualties take the common weapons with them', () => {
    const unit = armed([gun('Rifle', { count: 4 }), gun('Cannon', { count: 1 })], { count: 5 });
    expect(used(planFor(tenth, unit, TARGET, { standing: () => ({ left: 3, hurt: 0 }) }))).toEqual({
      Rifle: 2,
      Cannon: 1,
    });
  });

  test('a damaged model hits less often', () => {
    const unit = armed(gun('Gun'), {
      W: 10,
      abilities: { 'Damaged: 1-3 wounds remaining': 'Take 1 from the Hit roll.' },
    });
    const hurt = (hurt) => working(planFor(tenth, unit, TARGET, { standing: () => ({ left: 1, hurt }) }));
    expect([hurt(6), hurt(7)]).toEqual([
      expect.stringContaining('hit 4+'),
      expect.stringContaining('hit 5+'),
    ]);
  });

  test('wounds carry over from one weapon to the next, and what is left over is lost', () => {
    const sure = { BS: 'N/A', S: 8, AP: -4, D: 2 };
    const plan = planFor(
      tenth,
      armed([gun('First', sure), gun('Second', sure)]),
      squad('Ogres', { count: 2, W: 3 }),
    );
    expect(
      plan
        .chances()
        .slice(0, 5)
        .map((chance) => Math.round(chance * 36)),
    ).toEqual([1, 0, 10, 25, 0]);
    expect(harmOf(plan.queue, plan.chances()).kill).toBeCloseTo(25 / 36, 12);
  });

  describe('with a leader', () => {
    const abilities = {
      Shielding: 'While this model is leading a unit, models in that unit have the Feel No Pain 4+ ability.',
    };
    const led = [
      squad('Guards', { count: 2, W: 2, T: 3 }),
      squad('Chief', { W: 4, T: 9, leads: 'Guards', abilities }),
    ];
    const standing = ({ id, members }) => ({ left: members[0].count, hurt: Number(id !== 'Armed') });
    const order = ({ queue }) => queue.map(({ group, wounds }) => `${group.name} ${wounds}`);

    test("the unit has its bodyguard's Toughness and its leader's gift, and the leader is hurt last", () => {
      const plan = planFor(tenth, armed(gun('Gun')), led, { standing });
      expect(working(plan)).toContain('wound 3+ · save 4+ · damage 1 · ignored on 4+');
      expect(order(plan)).toEqual(['Guards 1', 'Guards 2', 'Chief 3']);
    });

    test('Precision reaches the leader first', () => {
      const attacker = armed([gun('Scope', { Keywords: 'Precision' }), gun('Gun')]);
      const plan = planFor(tenth, attacker, led, { standing, facts: { precision: true } });
      expect(used(plan)).toEqual({ Scope: 1, Gun: 0 });
      expect(order(plan)).toEqual(['Chief 3', 'Guards 1', 'Guards 2']);
    });

    test('it stands alone once its unit is gone', () => {
      const sides = sidesOf(led, { joinsLeaders: true }, ({ id }) => ({
        left: Number(id === 'Chief'),
        hurt: 0,
      }));
      expect(sides.map(({ name }) => name)).toEqual(['Chief']);
    });
  });

  test('what is not applied is listed, can be given an effect, and can be switched off', () => {
    const abilities = {
      Drilled: 'Add 1 to the Wound roll.',
      Quick: 'It moves again.',
      'Lethal Hits': 'A Critical Hit wounds.',
    };
    const unit = armed([gun('Gun', { Keywords: 'Barbed' }), gun('Oddity', { S: '*' })], { abilities });
    const plain = planFor(tenth, unit, TARGET);
    expect(unapplied(plain)).toEqual(['Barbed', 'Drilled']);
    expect(plain.batteries[1]).toMatchObject({ count: 0, unread: ['S'] });
    const given = { barbed: '+1 AP, Re-roll hits', drilled: 'Ranged: +1 to wound' };
    expect(unapplied(planFor(tenth, unit, TARGET, { given }))).toEqual([]);
    expect(working(planFor(tenth, unit, TARGET, { given }))).toContain(
      'hit 4+ (re-roll failures) · wound 3+ · save 5+',
    );
    expect(working(planFor(tenth, unit, TARGET, { given, off: ['attacker drilled'] }))).toContain('wound 4+');
  });

  test("an effect given to a name does not replace what another datasheet's own words say", () => {
    const target = squad('Target', { SV: '6+', abilities: { 'Invulnerable Save': '5+' } });
    expect(
      working(planFor(tenth, armed(gun('Gun')), target, { given: { invulnerablesave: 'Invulnerable 2+' } })),
    ).toContain('save 5+');
  });

  test('a target whose stats cannot be read is refused by name', () => {
    expect(() => planFor(tenth, armed(gun('Gun')), squad('Blur', { T: '*' }))).toThrow(
      'The stats of Blur cannot be read',
    );
  });
});

describe('Age of Sigmar', () => {
  const target = squad('Target', { count: 5, role: 'INFANTRY', keywords: ['WARD (6+)'] });

  test.each([
    ['Anti-**^^Infantry^^**\u00a0(+1 Rend)', {}, 'save 5+ · damage 1 · ward 6+'],
    ['Anti-Monster (+1 Rend)', {}, 'save 4+'],
    ['Anti-charge (+1 Rend), Anti-Infantry (+1 Rend)', { targetCharged: true }, 'save 6+'],
    ['Charge (+1 Damage)', { charged: true }, 'damage 2'],
    ['-', { hitModifier: 1, saveModifier: 2 }, 'hit 3+ · wound 4+ · save 3+'],
    ['Companion', { hitModifier: 1, woundModifier: -1 }, 'hit 4+ · wound 5+'],
  ])('%s with %j gives "%s"', (Ability, facts, text) => {
    expect(
      working(planFor(sigmar, armed(axe('Axe', { Ability })), target, { melee: true, facts })),
    ).toContain(text);
  });

  test('damage spills from model to model', () => {
    const plan = planFor(sigmar, armed(axe('Axe', { Dmg: 3 })), squad('Target', { count: 5 }), {
      melee: true,
    });
    expect(harmOf(plan.queue, plan.chances()).slain).toBeCloseTo(3 / 8, 12);
  });
});

test.each([tenth, sigmar])('every example of an effect is understood, and a mistake is named', (rules) => {
  expect(() => checkEffect(rules, rules.examples.join(', '))).not.toThrow();
  expect(() => checkEffect(rules, '+1 to hit, +1 to hat')).toThrow('"+1 to hat" is not an effect');
});

test.skipIf(!HAS_REAL_DATA)(
  "the weapons of the community's data for Age of Sigmar are understood",
  async () => {
    expect(shareUnderstood(sigmar, weaponsIn(await realGame('aos4-data.zip')))).toBeGreaterThan(0.95);
  },
);

test('the manifestations of a lore each fight and are hurt alone, and are listed after the units', async () => {
  const members = ['Orb', 'Maw'].flatMap((name) => squad(name, { W: 7 }).members);
  const lore = { ...squad('Lore', { keywords: ['MANIFESTATION'] }), members };
  const sides = sidesOf([lore, squad('Spears', { count: 10 })], await attackRules('aos4'));
  expect(
    sides.map(({ name, groups }) => [name, groups.map(({ unitId, member }) => `${unitId} ${member}`)]),
  ).toEqual([
    ['Spears', ['Spears 0']],
    ['Orb', ['Lore 0']],
    ['Maw', ['Lore 1']],
  ]);
});
