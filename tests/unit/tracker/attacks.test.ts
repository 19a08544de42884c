import { expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { createRecordSet } from '#shared/app/record-set';
import { giveEffect, givenIn } from '#shared/attacks/given';
import { planOf } from '#shared/attacks/plan';
import { ready } from '#shared/attacks/readiness';
import { SCORED_ID } from '#shared/rules/games';
import { orderOf, sidesInPlay } from '#shared/tracker/attacks/declare';
import { declared } from '#shared/tracker/attacks/order';
import { missionsIn } from '#shared/tracker/missions/missions';
import { seat } from '#shared/tracker/scored/seating';
import { asText, tellerFor } from '#shared/tracker/transcript';
import { attackGame, gun, squad } from '../support/attacks';
import { scripted } from '../support/script';

const TENTH = 'Warhammer 40,000 10th Edition';
const [scored, game] = [ruleSet(SCORED_ID), attackGame('40k10')];
const rules = await game.load();

function begun(theirs = TENTH) {
  const library = createRecordSet();
  const entrant = (game, ...units) => ({
    name: '',
    faction: '',
    force: { armyId: null, name: units[0].name, colour: '#a33226', traits: {}, game, units },
  });
  const entrants = [
    entrant(
      TENTH,
      squad('Gunners', { count: 2, weapons: [gun('Cannon', { A: 2, D: 'D3', Keywords: 'Lethal Hits' })] }),
    ),
    entrant(theirs, squad('Guards', { W: 2 }), squad('Chief', { W: 4, SV: '2+', leads: 'Guards' })),
  ];
  const { setup } = seat(entrants, { mission: missionsIn(library)[0], minutes: 0, minutesEach: 0 }, library);
  const play = scripted(scored, setup);
  function declare(result) {
    const [[attacker], [target]] = sidesInPlay({ state: play.state, setup }, game, rules);
    const plan = planOf(rules, ready(rules, attacker, {}), ready(rules, target, {}), {
      melee: false,
      facts: {},
    });
    return play.play('action:attack', declared('Gunners shoot', orderOf(game, attacker, plan, result)).facts);
  }
  const standing = () =>
    ['Guards', 'Chief'].map((id) => play.state.units[id].groups[0]).map(({ left, damage }) => [left, damage]);
  const told = () => play.log.map((line) => asText(tellerFor(scored, setup)(line, play.state))).join('\n');
  return { play, declare, standing, told };
}

test("real dice slay the bodyguard, and then meet the leader's own save", () => {
  const { declare, standing, told } = begun();
  // To hit, to wound, the guard's save and its damage, then the chief's two saves and the damage of the one that fails.
  declare().play([6, 4, 4, 1], [4, 5], [3], [6], [2, 1], [3]);
  expect(standing()).toEqual([
    [0, 0],
    [1, 2],
  ]);
  expect(told()).toContain('Cannon: 2 dice to save on 2+');
  expect(told()).toContain('Guards is destroyed by Gunners.');
  expect(told()).not.toContain('volleys');
});

test('a result is applied with no dice, and the next attack begins from it', () => {
  const { declare, standing } = begun();
  declare(1);
  expect(standing()).toEqual([
    [1, 1],
    [1, 0],
  ]);
  declare(4);
  expect(standing()).toEqual([
    [0, 0],
    [1, 3],
  ]);
});

test('an attack that cannot be read changes nothing', () => {
  const { play, standing, told } = begun();
  play.play('action:attack', { order: '{' });
  expect(standing()).toEqual([
    [1, 0],
    [1, 0],
  ]);
  expect(told()).toContain('No attack is made.');
});

test('armies of two games are offered no attack', () => {
  expect(begun('Age of Sigmar 4.0').play.prompt.options.map(({ id }) => id)).not.toContain('action:attack');
});

test('an effect is kept for one game, until it is rubbed out', () => {
  const library = Object.assign(createRecordSet(), { newId: () => 'note' });
  library.apply(giveEffect(TENTH, 'Old Hands', '+1 to hit', library));
  expect([givenIn(TENTH, library), givenIn('Age of Sigmar 4.0', library)]).toEqual([
    { oldhands: '+1 to hit' },
    {},
  ]);
  library.apply(giveEffect(TENTH, 'OLD HANDS', ' ', library));
  expect(library.all('ruleNote')).toEqual([]);
});
