import type { HouseOption, Warning } from '../../rules/rule-set';

export type SkirmashOptions = {
  shootInContact: 'allowed' | 'forbidden';
  woundsTire: boolean;
  risingStamina: boolean;
  berserker: boolean;
  fixedWounds: boolean;
  once: boolean;
  activation: 'alternate' | 'draw' | 'd20';
  rounds: number;
  softCover: number;
  hardCover: number;
};

/** Under `fixedWounds`, every figure dies at this many. */
export const FIXED_WOUNDS = 3;

function variant(id: string, label: string, meaning: string): HouseOption {
  return { id, label, meaning, group: 'Variants', source: 'variant', type: 'toggle', initial: false };
}

function number(id: string, label: string, initial: number, min: number, max: number): HouseOption {
  return { id, label, group: 'Numbers', source: 'author', type: 'number', initial, min, max };
}

const OF_THE_CHECK = [
  variant('woundsTire', 'Wounds tire', 'Each wound takes 1 off the Stamina die.'),
  variant(
    'risingStamina',
    'Rising Stamina',
    "Each of a figure's checks in a round is 1 harder than its last, but a natural 6 passes.",
  ),
  variant('berserker', 'Berserker', 'A figure that passes its check may go again before the enemy does.'),
];

export const SKIRMASH_OPTIONS: HouseOption[] = [
  {
    id: 'shootInContact',
    label: 'Shooting from base contact',
    group: 'Rulings',
    source: 'ruling',
    type: 'pick',
    initial: 'allowed',
    choices: [
      { id: 'allowed', label: 'Allowed', meaning: 'A figure that touches an enemy may still shoot.' },
      { id: 'forbidden', label: 'Forbidden', meaning: 'It must step away first.' },
    ],
  },
  ...OF_THE_CHECK,
  variant(
    'fixedWounds',
    'Fixed wounds',
    `Every figure dies at ${FIXED_WOUNDS} wounds, whatever its Stamina.`,
  ),
  variant('once', 'Once a round', 'Each figure has one activation a round, and no Stamina check.'),
  {
    id: 'activation',
    label: 'Order of activation',
    group: 'Variants',
    source: 'variant',
    type: 'pick',
    initial: 'alternate',
    choices: [
      { id: 'alternate', label: 'By turns', meaning: 'The sides alternate, after a roll-off.' },
      {
        id: 'draw',
        label: 'Drawn from a bag',
        meaning: 'A token for each fresh figure names the side to act.',
      },
      { id: 'd20', label: 'A d20 each', meaning: 'Figures act in order of a d20 plus Manoeuvre.' },
    ],
  },
  number('rounds', 'Rounds', 4, 1, 12),
  number('softCover', 'Soft cover adds', 1, 0, 4),
  number('hardCover', 'Hard cover adds', 2, 0, 4),
];

export function checkOptions(options: SkirmashOptions): Warning[] {
  return OF_THE_CHECK.filter(({ id }) => options.once && options[id as keyof SkirmashOptions]).map(
    ({ label }) => ({
      level: 'note',
      rule: 'once',
      text: `${label} does nothing, since Once a round has no Stamina check. Turn one of them off.`,
    }),
  );
}
