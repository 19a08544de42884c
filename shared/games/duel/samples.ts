import { stableOf, type Entrant } from '../../rules/one-on-one';
import type { Sample } from '../../rules/rule-set';
import type { ClassId } from './classes';
import type { DuelStats } from './combatant';
import type { SpecialRule } from './special-rules';

type Row = [
  name: string,
  speed: number,
  attack: number,
  defence: number,
  health: number,
  ClassId,
  ...SpecialRule[],
];

const ROWS: Row[] = [
  ['Albert', 2, 4, 3, 10, 'shooter', 'skilled', 'strong', 'knockback'],
  ['Albrecht', 4, 4, 4, 8, 'fighter', 'brutal', 'tough'],
  ['Androphage', 1, 5, 4, 10, 'skirmisher', 'poison', 'vampiric', 'stun'],
  ['Ankh', 5, 2, 2, 10, 'fighter', 'dodger', 'brutal', 'counter'],
  ['Antiope', 5, 3, 4, 8, 'fighter', 'swift', 'rushdown'],
  ['Assault', 3, 5, 3, 10, 'shooter', 'explosive', 'knockback'],
  ['Chrome', 3, 4, 3, 8, 'fighter', 'swift', 'dodger', 'skilled'],
  ['Cyrus', 5, 4, 3, 8, 'fighter', 'stun', 'rushdown'],
  ['Darkness', 3, 4, 3, 8, 'skirmisher', 'swift', 'explosive', 'brutal'],
  ['Elric', 4, 5, 4, 10, 'skirmisher', 'brutal'],
  ['EX-117', 4, 3, 4, 10, 'skirmisher', 'explosive', 'stun'],
  ['Han', 2, 3, 4, 10, 'fighter', 'dodger', 'tough', 'stun'],
  ['Harry', 2, 5, 2, 10, 'fighter', 'explosive', 'strong', 'brutal'],
  ['Hoplomachus', 3, 3, 3, 10, 'fighter', 'dodger', 'strong', 'skilled'],
  ['Hudde', 2, 3, 3, 8, 'skirmisher', 'skilled', 'explosive', 'knockback', 'stun'],
  ['Jedediah', 5, 4, 3, 8, 'shooter', 'strong', 'knockback'],
  ['Kodiak', 5, 5, 5, 10, 'fighter'],
  ['Magma', 3, 5, 5, 10, 'fighter', 'explosive'],
  ['Octopoid', 1, 5, 2, 6, 'shooter', 'swift', 'strong', 'explosive', 'brutal'],
  ['Phoenix', 4, 4, 3, 10, 'skirmisher', 'rushdown', 'skilled'],
  ['Rajan', 4, 3, 3, 8, 'skirmisher', 'counter', 'skilled', 'dodger'],
  ['Shadow', 3, 3, 3, 10, 'skirmisher', 'dodger', 'brutal', 'explosive'],
  ['Shaka', 4, 5, 4, 10, 'skirmisher', 'skilled'],
  ['Sinha', 5, 5, 1, 10, 'fighter', 'dodger', 'tough'],
  ['Sledge', 3, 3, 3, 10, 'shooter', 'skilled', 'strong', 'explosive'],
  ['Templar', 2, 4, 5, 10, 'fighter', 'tough', 'strong'],
  ['Vlad', 3, 4, 4, 10, 'fighter', 'vampiric', 'dodger'],
  ['Wei', 2, 5, 4, 10, 'fighter', 'skilled', 'tough'],
  ['Wilhelm', 3, 4, 4, 10, 'fighter', 'skilled', 'strong'],
  ['Worm', 3, 4, 5, 8, 'shooter', 'poison', 'vampiric'],
  ['Xerxes', 3, 4, 4, 10, 'skirmisher', 'tough', 'counter'],
  ['Zombie', 1, 3, 5, 10, 'fighter', 'tough', 'poison', 'brutal'],
];

export const PUBLISHED_32: Entrant<DuelStats>[] = ROWS.map(
  ([name, speed, attack, defence, health, classId, ...rules]) => ({
    name,
    stats: { speed, attack, defence, health, class: classId, rules },
  }),
);

export const DUEL_SAMPLES: Sample<DuelStats>[] = [
  {
    name: 'The published 32',
    blurb: "The combatants that the game's author keeps for knockout tournaments.",
    colour: '#9c2f24',
    units: stableOf(PUBLISHED_32),
  },
];
