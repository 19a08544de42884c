import { squash } from '../../base/words';
import { added, constant } from '../../dice/expression';
import type { Effect, Phrase, Scene } from '../../rules/attacks';
import type { Attack, Defence } from './attack';
import type { Crit } from './procedure';

type Does = Effect<Attack, Defence>;

/** A hit has only one critical effect, and the player would pick the later of these. */
const CRITS: Crit[] = ['none', 'autoWound', 'twoHits', 'mortal'];

const crit = (effect: Crit): Does => ({
  attack: (attack) => void (CRITS.indexOf(effect) > CRITS.indexOf(attack.crit) && (attack.crit = effect)),
});

const adds = (stat: string, by: string) => (attack: Attack) => {
  if (stat === 'rend') attack.rend += Number(by);
  else if (stat === 'hit' || stat === 'wound' || stat === 'save') attack[`${stat}Modifier`] += Number(by);
  else {
    const key = stat === 'damage' ? 'damage' : 'attacks';
    attack[key] = added(attack[key], constant(Number(by)));
  }
};

const when = (
  holds: (scene: Scene) => unknown,
  change: (attack: Attack) => void,
  asks: string[] = [],
): Does => ({
  asks,
  attack: (attack, scene) => void (holds(scene) && change(attack)),
});

/** The abilities that weapons have, whose brackets the data sometimes drops, and then those that the user may give. */
export const PHRASES: Phrase<Attack, Defence>[] = [
  [/^shoot in combat$/, () => ({})],
  [/^companion$/, () => ({ attack: (attack) => void (attack.companion = true) })],
  [/^crit ?\(?mortal\)?$/, () => crit('mortal')],
  [/^crit ?\(?auto[- ]?wound\)?$/, () => crit('autoWound')],
  [/^crit ?\(?2 hits\)?$/, () => crit('twoHits')],
  [
    /^charge ?\(?\+(\d) damage\)?$/,
    (by) => when(({ facts }) => facts.charged, adds('damage', by), ['charged']),
  ],
  [
    /^anti-charge ?\(?\+(\d) rend\)?$/,
    (by) => when(({ facts }) => facts.targetCharged, adds('rend', by), ['targetCharged']),
  ],
  [
    /^anti-(.+?) ?\(?\+(\d) rend\)?$/,
    (keyword, by) => when(({ keywords }) => keywords.has(squash(keyword)), adds('rend', by)),
  ],

  [/^([+-]\d) to (hit|wound)$/, (by, roll) => ({ attack: adds(roll, by) })],
  [/^([+-]\d) to be (hit|wound)(?:ed)?$/, (by, roll) => ({ against: adds(roll, by) })],
  [/^([+-]\d) to save$/, (by) => ({ against: adds('save', by) })],
  [/^\+(\d) (attacks?|rend|damage)$/, (by, stat) => ({ attack: adds(stat, by) })],
  [/^(\d) more attacks? in all$/, (more) => ({ attack: (attack) => void (attack.extra += Number(more)) })],
  [
    /^ward ?\(?([2-6])\+?\)?$/,
    (needs) => ({ defence: (defence) => void (defence.ward = Math.min(defence.ward, Number(needs))) }),
  ],
];

export const EXAMPLES = [
  'Crit (Mortal)',
  'Crit (2 Hits)',
  'Crit (Auto-wound)',
  'Charge (+1 Damage)',
  'Anti-Monster (+1 Rend)',
  '+1 to hit',
  '+1 to wound',
  'Melee: +1 Attacks',
  '1 more attack in all',
  'Ranged: +1 Rend',
  '+1 Damage',
  '-1 to be hit',
  '-1 to be wounded',
  '+1 to save',
  'Ward (5+)',
];
