import { amountIn, type Reroll } from '../../attacks/rolls';
import { squash } from '../../base/words';
import { added, constant, mostOf, type Expression } from '../../dice/expression';
import type { Effect, Phrase } from '../../rules/attacks';
import type { Edition } from './editions';
import type { Attack, Defence } from './numbers';

type Does = Effect<Attack, Defence>;

const sets = (values: Partial<Attack>): Does => ({ attack: (attack) => void Object.assign(attack, values) });

/** Has its effect only where a fact is so. */
const when = (fact: string, change: (attack: Attack) => unknown): Does => ({
  asks: [fact],
  attack: (attack, { facts }) => void (facts[fact] && change(attack)),
});

const withAmount =
  (effect: (amount: Expression) => Does) =>
  (text: string): Does | null => {
    const amount = amountIn(text);
    return amount && effect(amount);
  };

export function modifyHit(attack: Attack, by: number): void {
  attack[by > 0 ? 'hitBonus' : 'hitPenalty'] += Math.abs(by);
}

export function better(a: Reroll, b: Reroll): Reroll {
  return a === 'failed' || b === 'none' ? a : b;
}

function rerolls(roll: string, reroll: Reroll): Does {
  const key = roll === 'hit' ? 'rerollHits' : 'rerollWounds';
  return { attack: (attack) => void (attack[key] = better(attack[key], reroll)) };
}

function modifies(roll: string, by: string): (attack: Attack) => void {
  return (attack) =>
    roll === 'hit' ? modifyHit(attack, Number(by)) : void (attack.woundModifier += Number(by));
}

const improves = (key: 'invulnerable' | 'feelNoPain', needs: string): Does => ({
  defence: (defence) => void (defence[key] = Math.min(defence[key], Number(needs))),
});

function indirectFire(edition: Edition): Does {
  return {
    asks: edition === 10 ? ['unseen'] : ['unseen', 'spotted'],
    attack(attack, { facts }) {
      if (!facts.unseen) return;
      Object.assign(attack, {
        indirect: true,
        cover: true,
        leastHit: edition === 10 || facts.spotted ? 4 : 6,
      });
      if (edition === 10) attack.hitPenalty++;
    },
  };
}

/** The abilities that weapons have, and then those that the user may give to a rule. */
export const phrasesOf = (edition: Edition): Phrase<Attack, Defence>[] => [
  [/^assault$/, () => ({})],
  [/^(?:pistol|close[- ]quarters)$/, () => ({ tag: 'pistol' })],
  [/^extra attacks$/, () => ({ tag: 'extra' })],
  [/^one[- ]shot$/, () => ({ tag: 'once' })],
  [/^precision$/, () => ({ tag: 'precision', asks: ['precision'] })],
  [/^psychic$/, () => sets({ psychic: true })],
  [/^torrent$/, () => sets({ torrent: true })],
  [/^lethal hits$/, () => sets({ lethal: true })],
  [/^devastating wounds$/, () => sets({ devastating: true })],
  [/^ignores cover$/, () => sets({ ignoresCover: true })],
  [/^twin[- ]?linked$/, () => rerolls('wound', 'failed')],
  [/^(?:blast|cleave)(?: ([1-9]))?$/, (more = '1') => sets({ perFive: Number(more) })],
  [/^heavy$/, () => when('stationary', (attack) => attack.hitBonus++)],
  [/^lance$/, () => when('charged', (attack) => attack.woundModifier++)],
  [/^indirect fire$/, () => indirectFire(edition)],
  [
    /^rapid fire (.+)$/,
    withAmount((more) => when('halfRange', (attack) => (attack.attacks = added(attack.attacks, more)))),
  ],
  [
    /^melta (.+)$/,
    withAmount((more) => when('halfRange', (attack) => (attack.damage = added(attack.damage, more)))),
  ],
  [
    /^sustained hits (.+)$/,
    withAmount((hits) => ({
      attack: (attack) => void (mostOf(hits) > mostOf(attack.sustained) && (attack.sustained = hits)),
    })),
  ],
  [
    /^anti[- ](.+) ([2-6])\+?$/,
    (keyword, needs) => ({
      attack(attack, { keywords }) {
        if (keyword.split('/').some((word) => keywords.has(squash(word))))
          attack.criticalWound = Math.min(attack.criticalWound, Number(needs));
      },
    }),
  ],

  [/^([+-]\d) to (hit|wound)$/, (by, roll) => ({ attack: modifies(roll, by) })],
  [/^([+-]\d) to be (hit|wound)(?:ed)?$/, (by, roll) => ({ against: modifies(roll, by) })],
  [/^re-?roll (hit|wound)s$/, (roll) => rerolls(roll, 'failed')],
  [/^re-?roll (?:1s|ones) to (hit|wound)$/, (roll) => rerolls(roll, 'ones')],
  [
    /^critical (hit|wound)s? (?:on )?([2-6])\+?$/,
    (roll, needs) => {
      const key = roll === 'hit' ? 'criticalHit' : 'criticalWound';
      return { attack: (attack) => void (attack[key] = Math.min(attack[key], Number(needs))) };
    },
  ],
  [
    /^\+(\d) (attacks?|damage)$/,
    (more, stat) => {
      const key = stat === 'damage' ? 'damage' : 'attacks';
      return { attack: (attack) => void (attack[key] = added(attack[key], constant(Number(more)))) };
    },
  ],
  [
    /^\+(\d) (strength|ap)$/,
    (more, stat) => ({ attack: (attack) => void (attack[stat as 'ap'] += Number(more)) }),
  ],
  [/^-(\d) damage taken$/, (less) => ({ defence: (defence) => void (defence.lessDamage += Number(less)) })],
  [/^feel no pain ([2-6])\+?$/, (needs) => improves('feelNoPain', needs)],
  [/^invulnerable(?: save)? ([2-6])\+?$/, (needs) => improves('invulnerable', needs)],
  [
    /^stealth$/,
    () => ({
      against(attack, { melee }) {
        if (melee) return;
        if (edition === 10) attack.hitPenalty++;
        else attack.cover = true;
      },
    }),
  ],
];

export const EXAMPLES = [
  'Lethal Hits',
  'Sustained Hits 1',
  'Devastating Wounds',
  'Anti-Vehicle 4+',
  '+1 to hit',
  '+1 to wound',
  'Re-roll hits',
  'Re-roll 1s to wound',
  'Critical hits 5+',
  'Melee: +1 Attacks',
  '+1 Strength',
  'Ranged: +1 AP',
  '+1 Damage',
  '-1 to be hit',
  '-1 to be wounded',
  '-1 Damage taken',
  'Feel No Pain 5+',
  'Invulnerable 4+',
];
