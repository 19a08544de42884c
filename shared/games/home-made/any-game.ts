import { ANY_GAME_ID } from '../../rules/games';
import type { RuleSet } from '../../rules/rule-set';
import { define } from './definition';
import { ruleSetFrom } from './home-made';

/** What an imported roster plays under, until its game system is given a rule set of its own. */
export const ANY_GAME = define({
  name: 'Any game',
  blurb:
    'You know the rules, and it keeps track: rounds, phases, wounds, markers and points. Imported rosters play here.',
  stats: [
    { id: 'wounds', name: 'Wounds each', min: 1, max: 999, initial: 1 },
    { id: 'points', name: 'Points each', min: 0, max: 9999, initial: 0 },
  ],
  wounds: 'Wounds each',
  points: 'Points each',
  turn: {
    agreed: true,
    lead: 'choose',
    ownTurns: true,
    rounds: 5,
    phases: ['Command', 'Move', 'Shoot', 'Fight'].map((name) => ({
      id: name.toLowerCase(),
      name,
      who: 'first',
    })),
  },
  counters: [
    { id: 'command', name: 'Command points' },
    { id: 'victory', name: 'Victory points' },
  ],
  markers: [
    { id: 'engaged', name: 'Engaged', clears: 'never' },
    { id: 'shaken', name: 'Shaken', clears: 'never' },
    { id: 'reserve', name: 'In reserve', clears: 'never' },
    { id: 'ran', name: 'Ran', clears: 'turn' },
    { id: 'charged', name: 'Charged', clears: 'turn' },
  ],
  victory: { by: 'counter', counter: 'victory', wipeOut: false },
  kit: [
    { id: 'hero', name: 'Hero', stats: { wounds: 4, points: 80 } },
    { id: 'squad', name: 'Squad', count: 10, stats: { wounds: 1, points: 10 } },
    { id: 'elite', name: 'Elite squad', count: 3, stats: { wounds: 3, points: 40 } },
  ],
});

export const anyGame: RuleSet = {
  ...ruleSetFrom(ANY_GAME_ID, ANY_GAME),
  credit: 'Played by the rules of your own game.',
};
