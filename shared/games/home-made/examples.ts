import { define, type Definition } from './definition';
import { POWDER_AND_SABRE } from './powder-and-sabre';

const YOU_GO_I_GO = define({
  name: 'You go, I go',
  blurb: 'A plain tracker. Each side has a whole turn; you throw the dice, and it keeps count.',
  stats: [
    { id: 'move', name: 'Move', short: 'M', min: 1, max: 24, initial: 6, suffix: '″' },
    { id: 'wounds', name: 'Wounds', short: 'W', min: 1, max: 20, initial: 1 },
  ],
  wounds: 'Wounds',
  turn: {
    lead: 'choose',
    ownTurns: true,
    rounds: 5,
    phases: ['Move', 'Shoot', 'Fight'].map((name) => ({ id: name.toLowerCase(), name, who: 'first' })),
  },
  counters: [{ id: 'victory', name: 'Victory points' }],
  markers: [{ id: 'pinned', name: 'Pinned', text: 'It may not move.', clears: 'round' }],
  victory: { by: 'counter', counter: 'victory' },
  kit: [
    { id: 'infantry', name: 'Infantry', count: 10 },
    { id: 'cavalry', name: 'Cavalry', count: 5, stats: { move: 12, wounds: 2 } },
    { id: 'general', name: 'General', stats: { move: 8, wounds: 4 } },
  ],
});

const oneToFive = (name: string): { id: string; name: string; short: string; min: number; max: number } => ({
  id: name.toLowerCase(),
  name,
  short: name.charAt(0),
  min: 1,
  max: 5,
});

const PHASED_TURN = define({
  name: 'Phased skirmish',
  blurb:
    "The turn that SKIRMASH's author tried, in which each move draws the enemy's fire. The rolls are ours.",
  shape: 'figures',
  stats: ['Manoeuvre', 'Combat', 'Stamina'].map(oneToFive),
  wounds: 'Stamina',
  limits: [{ id: 'size', of: 'models', min: 3, max: 10 }],
  turn: {
    order: 'alternate',
    lead: 'roll-each-round',
    phases: [
      {
        id: 'a-moves',
        name: 'A moves',
        who: 'first',
        units: false,
        text: 'Each figure may move twice its Manoeuvre in inches.',
      },
      { id: 'b-shoots', name: 'B shoots', who: 'second', attacks: ['shoot'] },
      {
        id: 'b-moves',
        name: 'B moves',
        who: 'second',
        units: false,
        text: 'Each figure may move twice its Manoeuvre in inches.',
      },
      { id: 'a-shoots', name: 'A shoots', who: 'first', attacks: ['shoot'] },
      { id: 'melees', name: 'Melees', attacks: ['melee'], text: 'Pick a figure in base contact.' },
    ],
  },
  attacks: [
    {
      id: 'shoot',
      name: 'Shoot',
      questions: [
        {
          id: 'cover',
          name: 'In cover',
          modifiers: [{ id: 'harder', attack: 'shoot', roll: 'hit', amount: -1 }],
        },
      ],
      rolls: [
        { id: 'hit', name: 'Hit', dice: 'Manoeuvre', needs: 'Combat + 1', bestSucceeds: true },
        { id: 'save', name: 'Save', by: 'target', needs: 'target Manoeuvre + 1', success: 'cancels' },
      ],
      counts: 'wounds',
      effects: [{ id: 'wound' }],
    },
    {
      id: 'melee',
      name: 'Melee',
      rolls: [{ id: 'wound', name: 'Wound', dice: 'Combat', needs: 'target Combat + 1' }],
      counts: 'wounds',
      effects: [{ id: 'wound' }],
    },
  ],
  kit: [
    { id: 'scout', name: 'Scout', stats: { manoeuvre: 4, combat: 2, stamina: 2 } },
    { id: 'soldier', name: 'Soldier' },
    { id: 'brute', name: 'Brute', stats: { manoeuvre: 2, combat: 4, stamina: 5 } },
  ],
});

type Given = Parameters<typeof define>[0];

function hitWoundSave(id: string, name: string): NonNullable<Given['attacks']>[number] {
  const naturals = { worstFails: true, bestSucceeds: true };
  return {
    id,
    name,
    needsWeapon: true,
    rolls: [
      { id: 'hit', name: 'Hit', dice: 'Models * weapon Attacks', needs: 'Skill', ...naturals },
      {
        id: 'wound',
        name: 'Wound',
        tableBy: 'weapon Strength - target Toughness',
        table: [2, 1, 0, -1].map((value) => ({ id: `row${value}`, value, needs: 4 - value })),
        needs: '6',
        ...naturals,
      },
      {
        id: 'save',
        name: 'Save',
        by: 'target',
        needs: 'target Save',
        modifier: '-weapon Piercing',
        worstFails: true,
        success: 'cancels',
      },
    ],
    counts: 'unsaved wounds',
    effects: [{ id: 'damage', amount: 'weapon Damage' }],
  };
}

const HIT_WOUND_SAVE = define({
  name: 'Hit, wound and save',
  blurb: 'Squads with weapons and points, and handfuls of dice: to hit, to wound on a table, and to save.',
  stats: [
    { id: 'move', name: 'Move', short: 'M', min: 1, max: 24, initial: 6, suffix: '″' },
    { id: 'skill', name: 'Skill', short: 'Sk', min: 2, max: 6, initial: 4, suffix: '+' },
    { id: 'toughness', name: 'Toughness', short: 'T', min: 1, max: 10 },
    { id: 'wounds', name: 'Wounds', short: 'W', min: 1, max: 20, initial: 1 },
    { id: 'save', name: 'Save', short: 'Sv', min: 2, max: 7, initial: 5, suffix: '+' },
  ],
  wounds: 'Wounds',
  weaponStats: [
    { id: 'range', name: 'Range', max: 72, initial: 24, suffix: '″' },
    { id: 'attacks', name: 'Attacks', short: 'A', min: 1, max: 20, initial: 1 },
    { id: 'strength', name: 'Strength', short: 'S', min: 1, max: 12 },
    { id: 'piercing', name: 'Piercing', short: 'P', max: 5, initial: 0 },
    { id: 'damage', name: 'Damage', short: 'D', min: 1, max: 6, initial: 1 },
  ],
  specials: [
    { id: 'rifle', name: 'Rifle', kind: 'weapon', cost: '2', attacks: ['shoot'] },
    {
      id: 'cannon',
      name: 'Cannon',
      kind: 'weapon',
      cost: '20',
      attacks: ['shoot'],
      values: { range: 48, attacks: 3, strength: 6, piercing: 2, damage: 2 },
    },
    {
      id: 'blade',
      name: 'Blade',
      kind: 'weapon',
      cost: '1',
      attacks: ['fight'],
      values: { range: 1, attacks: 2 },
    },
    {
      id: 'veteran',
      name: 'Veteran',
      cost: '2',
      modifiers: [{ id: 'steady', attack: 'shoot', roll: 'hit', does: 'reroll-worst' }],
    },
    {
      id: 'shield',
      name: 'Shield',
      kind: 'equipment',
      cost: 'Wounds',
      modifiers: [{ id: 'block', attack: 'fight', roll: 'save', when: 'targeted' }],
    },
  ],
  points: 'Wounds * (Toughness + 7 - Save) + 7 - Skill',
  pointsLimit: 500,
  limits: [{ id: 'size', of: 'unit-size', min: 1, max: 20 }],
  turn: {
    order: 'alternate',
    ownTurns: true,
    phases: [
      { id: 'move', name: 'Move', who: 'first', units: false, text: 'Each unit may go as far as its Move.' },
      { id: 'shoot', name: 'Shoot', who: 'first', attacks: ['shoot'] },
      { id: 'fight', name: 'Fight', attacks: ['fight'], text: 'Pick a unit within 1″ of an enemy.' },
    ],
  },
  markers: [
    {
      id: 'shaken',
      name: 'Shaken',
      clears: 'activation',
      modifiers: [{ id: 'wild', attack: 'shoot', roll: 'hit', amount: -1 }],
    },
  ],
  attacks: [
    {
      ...hitWoundSave('shoot', 'Shoot'),
      questions: [
        { id: 'cover', name: 'In cover', modifiers: [{ id: 'better', attack: 'shoot', roll: 'save' }] },
      ],
      effects: [
        { id: 'damage', amount: 'weapon Damage' },
        { id: 'shake', does: 'marker', what: 'shaken' },
      ],
    },
    hitWoundSave('fight', 'Fight'),
  ],
  victory: { by: 'points' },
  kit: [
    { id: 'riflemen', name: 'Riflemen', count: 10, stats: { specials: ['rifle', 'blade'] } },
    {
      id: 'guards',
      name: 'Guards',
      count: 5,
      stats: {
        skill: 3,
        toughness: 4,
        wounds: 2,
        save: 4,
        specials: ['rifle', 'blade', 'veteran', 'shield'],
      },
    },
    {
      id: 'walker',
      name: 'Walker',
      stats: { move: 8, toughness: 6, wounds: 8, save: 3, specials: ['cannon'] },
    },
  ],
});

/** What a new rule set can start as. */
export const EXAMPLES: readonly Definition[] = [YOU_GO_I_GO, PHASED_TURN, HIT_WOUND_SAVE, POWDER_AND_SABRE];

export const BLANK = define({
  name: 'My game',
  turn: { order: 'alternate', phases: [{ id: 'action', name: 'Action' }] },
});
