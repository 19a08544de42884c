import { expect, test } from 'vitest';
import { abilitiesIn, partRules } from '#shared/armies/glossary';
import { muster } from '#shared/armies/muster';
import { abilitiesByPhase } from '#shared/armies/phases';
import { leaveOffRule, moveRule, ruleNotesOf, shortenRule, withRuleNotes } from '#shared/armies/rule-notes';
import { isOnceAGame, stagesOf, timingOf } from '#shared/armies/timing';
import { imported } from '../support/imported';
import { seaRaiders } from '../support/sea-raiders';

async function raiders() {
  const made = await imported(seaRaiders());
  const { army, library } = made;
  const force = () => muster(army(), library);
  const notes = () => ruleNotesOf(army(), library);
  const phases = () => abilitiesByPhase(force(), notes()).filter(({ abilities }) => abilities.length > 0);
  const listed = () =>
    Object.fromEntries(phases().map(({ name, abilities }) => [name, abilities.map((each) => each.name)]));
  return { ...made, force, notes, phases, listed };
}

test.each([
  ['Timing: Once Per Turn, Your Hero Phase. Effect: Add 1 in the combat phase.', ['command']],
  ['Timing: End of Any Turn. Effect: This unit can shoot.', ['end']],
  ['Timing: Reaction: You declared a CHARGE ability. Effect: Roll a dice.', ['charge']],
  [
    'Timing: Passive. Effect: Subtract 1 from hit rolls for shooting attacks that target this unit.',
    ['defend'],
  ],
  ['In your Movement or Charge phase, leap a wall.', ['move', 'charge']],
  ['In your Shooting phase, mark a foe until the start of your next Command phase.', ['shoot']],
  ['At the start of the first battle round, it may creep as if it were your Movement phase.', ['before']],
  [
    'At the start of the battle, name a foe.\nAt the end of your turn, score if it is dead.',
    ['before', 'end'],
  ],
  ['At the start of each battle round, pick a wind.', ['round']],
  ['It may leap in the Charge Sub-Phase of the Assault Phase.', ['charge']],
  ['If it made a charge move, its melee weapons hit harder.', ['fight']],
  ['Add 1 to hit rolls for its ranged or melee weapons.', ['attack']],
  ['The bearer has a 5+ invulnerable save.', ['defend']],
  ['This unit is very tall.', []],
])('%s', (text, stages) => {
  expect(stagesOf({ name: '', text })).toEqual(stages);
});

test('a spell is cast when its type says, whatever it lasts until', () => {
  const spell = (text) => stagesOf({ name: '', kind: 'Spell', text });
  expect(spell('Type: Magic Missile. Effect: It burns.')).toEqual(['shoot']);
  expect(spell('The target is slow in the Movement phase.')).toEqual(['magic']);
});

test('a timing field ends where the next field begins, and a battle round is not a battle', () => {
  const once = (text) => isOnceAGame({ name: '', text });
  expect(timingOf({ name: '', text: 'Timing: Reaction: You fought. Effect: Again.' })).toBe(
    'Reaction: You fought',
  );
  expect(['Once per battle, duck.', 'Once per battle round, duck.'].map(once)).toEqual([true, false]);
});

test("rules are parted into each unit's own and the glossary's, though they share a name", async () => {
  const force = (await raiders()).force();
  const { glossary, own, named } = partRules(force);
  expect(glossary.map(({ name, scope }) => `${scope} ${name}`)).toEqual([
    'army Weather',
    'army Plunder',
    'core Muster',
    'core Swim',
    'weapon Smoky',
  ]);
  expect(force.units.map((unit) => own(unit).map(({ name }) => name))).toEqual([
    ['Grog', 'Muster'],
    ['Broadside'],
  ]);
  expect(force.units.map(named)).toEqual([['Swim'], ['Swim', 'Muster']]);
});

test("abilities are listed in the order of play, in the data's words, with the units that have them", async () => {
  const { phases, listed } = await raiders();
  expect(Object.entries(listed())).toEqual([
    ['Before the battle', ['Muster']],
    ['Orders phase', ['Grog']],
    ['Movement', ['Swim']],
    ['Shooting phase', ['Broadside']],
    ['End of the turn', ['Plunder']],
    ['When attacking', ['Smoky']],
    ['At any time', ['Muster']],
  ]);
  expect(phases()[1].abilities[0]).toMatchObject({ onceAGame: true, units: [{ name: 'Captain' }] });
  expect(phases()[2].abilities[0].units.map(({ name }) => name)).toEqual(['Captain', 'Deckhands']);
});

test('a note holds for every army of its game and no other, and goes when it is emptied', async () => {
  const { army, library, apply, listed, phases } = await raiders();
  apply(moveRule({ ...army(), game: 'TIDEWRACK' }, 'broad-side', ['Shooting', 'Morale'], library));
  apply(shortenRule(army(), 'Grog', 'Heal.', library));
  apply(leaveOffRule({ ...army(), game: 'Landwrack' }, 'Swim', true, library));
  expect(listed()).toMatchObject({
    'Shooting phase': ['Broadside'],
    Morale: ['Broadside'],
    Movement: ['Swim'],
  });
  expect(phases()[1]).toMatchObject({
    name: 'Orders phase',
    abilities: [{ text: 'Heal.', onceAGame: true }],
  });
  apply(moveRule(army(), 'Broadside', [], library));
  apply(shortenRule(army(), 'Grog', ' ', library));
  expect(library.all('ruleNote').map(({ rule }) => rule)).toEqual(['Swim']);
});

test("leaving off a core rule spares a unit's own ability of the same name", async () => {
  const { army, library, apply, force, notes } = await raiders();
  apply(leaveOffRule(army(), 'Muster', true, library));
  const has = (unit) => abilitiesIn(unit).some(({ name }) => name === 'Muster');
  expect(withRuleNotes(force(), notes()).units.map(has)).toEqual([true, false]);
});
