import { describe, expect, test } from 'vitest';
import { RULE_SETS, ruleSet } from '#shared/app/games';
import { statsUnder } from '#shared/armies/review';
import { accepts, withInitials } from '#shared/base/fields';
import { meanOf } from '#shared/dice/chances';
import { combatantOf } from '#shared/games/duel/combatant';
import { attacksOf } from '#shared/games/duel/solver/blows';
import { calculate, fitted, presetsOf, readArgument } from '#shared/lab/calculator';
import { sumOf } from '#shared/lab/distribution';
import { optionsWith, published, statsWith } from '../support/duel';
import { HIT_WOUND_SAVE, PHASED, rulesFrom } from '../support/home-made';

const near = (chances) => chances.map((chance) => expect.closeTo(chance, 10));
const find = (rules, id) => rules.calculations.find((calculation) => calculation.id === id);
const membersOf = (rules) => rules.samples.flatMap(({ units }) => units.flatMap(({ members }) => members));

function odds(name, given = {}, house = {}) {
  const [game, id] = name.split('.');
  const options = withInitials(ruleSet(game).options, house);
  const calculation = find(ruleSet(game), id);
  return calculate(calculation, withInitials(calculation.arguments(options), given), options);
}

function presets(rules, id, role, members = membersOf(rules)) {
  return presetsOf(rules, find(rules, id), role, members, withInitials(rules.options));
}

test.each([
  ['duel.attack', { attack: 1 }, [2 / 3, 1 / 3]],
  ['duel.attack', { attack: 1, targetDefence: 6, rules: ['brutal'] }, [17 / 18, 0, 1 / 18]],
  ['duel.counter', { attack: 0, rushdown: 1 }, [8 / 9, 1 / 9]],
  ['joust.joust', {}, [1 / 2, 1 / 2]],
  ['joust.joust', { wins: 3, targetWins: 2 }, [10 / 31, 21 / 31]],
  ['joust.joust', { targetWins: 5 }, [1, 0]],
  ['hundred-years-war.impetus', {}, [1 / 3, 2 / 3]],
  ['modern.shelling', { weapon: 'heavyGun', under: 2 }, [2 / 3, 0, 1 / 3]],
  ['ancients.melee', { figures: 0, beastDice: 1 }, [0, 1 / 6, 1 / 3, 1 / 3, 1 / 6]],
])('%s with %j', (name, given, chances) => {
  expect(odds(name, given)).toEqual(near(chances));
});

test.each([
  ['ancients.volley', { target: 'elephant' }, 'ancients.volley', 1 / 6],
  ['ancients.melee-kills', {}, 'ancients.melee', 1 / 6],
  ['hundred-years-war.melee-kills', { target: 'knights' }, 'hundred-years-war.melee', 1 / 2],
])("%s with %j is thinned by the target's own roll", (name, given, before, share) => {
  expect(meanOf(odds(name, given))).toBeCloseTo(share * meanOf(odds(before)), 10);
});

test('each weapon has its own house rule', () => {
  const house = { heavyMachineGunNeeds: 3, antiTankGunNeeds: 2 };
  const mean = (name, given) => meanOf(odds(name, given, house));
  expect([
    mean('modern.machine-guns', {}),
    mean('modern.machine-guns', { weapon: 'heavyMachineGun' }),
    mean('modern.tank-guns', {}),
    mean('modern.tank-guns', { weapon: 'antiTankGun' }),
  ]).toEqual(near([1 / 3, 2 / 3, 1 / 9, 5 / 18]));
});

test("a duel attack, filled from two profiles, agrees with the solver's blows", () => {
  const [harry, ankh] = ['Harry', 'Ankh'].map((name) => ({ ...published(name), count: 1 }));
  const duel = ruleSet('duel');
  const given = {
    ...presets(duel, 'attack', 'asAttacker', [harry])[0].values,
    ...presets(duel, 'attack', 'asTarget', [ankh])[0].values,
  };
  const [attacker, target] = [harry, ankh].map(({ stats }) =>
    combatantOf(statsWith({ ...stats, health: 40 }), optionsWith()),
  );
  const blows = attacksOf(attacker, target).hitDice(attacker.attack);
  const chances = odds('duel.attack', given);
  expect(chances).toEqual(
    near(chances.map((_, n) => sumOf(blows.filter(({ dealt }) => dealt === n).map(({ chance }) => chance)))),
  );
});

describe('profiles', () => {
  const all = [...RULE_SETS, rulesFrom(PHASED), rulesFrom(HIT_WOUND_SAVE)];

  test('every rule set that has attacks has odds', () => {
    expect(RULE_SETS.filter(({ calculations }) => !calculations?.length).map(({ name }) => name)).toEqual([
      'Any game',
    ]);
  });

  test.each(all.filter(({ calculations }) => calculations.length > 0))(
    "$name's samples fill its arguments just as they are",
    (rules) => {
      const options = withInitials(rules.options);
      const filled = rules.calculations.flatMap((calculation) => {
        const fields = calculation.arguments(options).filter(({ type }) => type !== 'set');
        return membersOf(rules)
          .map((member) => ({ ...member, stats: statsUnder(rules, member.stats, options) }))
          .flatMap((member) =>
            ['asAttacker', 'asTarget'].flatMap((role) => calculation[role]?.(member, options) ?? []),
          )
          .flatMap(({ values }) =>
            fields.filter(({ id }) => id in values).map((field) => [field, values[field.id]]),
          );
      });
      expect(filled).not.toEqual([]);
      expect(filled.filter(([field, value]) => !accepts(field, value))).toEqual([]);
    },
  );

  test('a Para Bellum model offers each of its guns, and its armour', () => {
    const equipment = [
      { name: 'Rifle', kind: 'gun', shots: 2, strength: 4 },
      { name: 'Pistol', kind: 'gun' },
      { kind: 'armour', save: 4 },
    ];
    const squad = [{ name: 'Guard', count: 5, stats: { shooting: 3, body: 5, equipment } }];
    expect(presets(ruleSet('para-bellum'), 'shoot', 'asAttacker', squad)).toEqual([
      { label: '5 × Guard, Rifle', values: { shots: 10, shooting: 3, strength: 4, damage: 1 } },
      { label: '5 × Guard, Pistol', values: { shots: 5, shooting: 3, strength: 3, damage: 1 } },
    ]);
    expect(presets(ruleSet('para-bellum'), 'shoot', 'asTarget', squad)[0].values).toEqual({
      toughness: 5,
      save: '4',
    });
  });

  test('knights bring their points to a melee, and have no volley', () => {
    const [rules, knights] = [
      ruleSet('hundred-years-war'),
      [{ name: 'Knights', count: 6, stats: { type: 'knights' } }],
    ];
    expect(presets(rules, 'melee', 'asAttacker', knights)[0].values).toEqual({ points: 18, extraDice: 0 });
    expect(presets(rules, 'volley', 'asAttacker', knights)).toEqual([]);
  });

  test('a home-made attack reads each name from the side that it belongs to', () => {
    const rules = rulesFrom(HIT_WOUND_SAVE);
    const squad = [{ name: 'Guard', count: 7, stats: { skill: 3, toughness: 6, specials: ['rifle'] } }];
    const [attacker, target] = ['asAttacker', 'asTarget'].map(
      (role) => presets(rules, 'shoot', role, squad)[0],
    );
    expect(attacker).toMatchObject({
      label: '7 × Guard, Rifle',
      values: { models: 7, skill: 3, weaponAttacks: 1 },
    });
    expect(target.values).toMatchObject({ targetToughness: 6, targetSave: 5 });
    expect(Object.keys(attacker.values).filter((id) => id in target.values)).toEqual([]);
  });
});

test('arguments from a link are kept within what their fields allow', () => {
  const fields = find(ruleSet('duel'), 'attack').arguments(optionsWith());
  const texts = {
    attack: '99',
    rushdown: 'many',
    class: 'wizard',
    rules: 'strong,flying',
    targetDefence: '',
    targetRules: '',
  };
  const given = Object.fromEntries(fields.map((field) => [field.id, readArgument(field, texts[field.id])]));
  expect(fitted(fields, given)).toEqual({
    attack: 10,
    rushdown: 0,
    class: 'fighter',
    rules: ['strong'],
    targetDefence: 3,
    targetRules: [],
  });
});
