import type { Field } from '../../base/fields';
import type { Calculation, Figures, Filling } from '../../rules/rule-set';
import type { SkirmashOptions } from './options';
import { COVERS, melee, rollActions, shoot, staminaCheck, type Cover } from './rolls';
import { HIGHEST_PLAYED, playable, type SkirmashStats } from './state';
import { COVER_NAMES } from './words';

const OURS = { id: 'A', side: 0 } as const;
const THEIRS = { id: 'B', side: 1 } as const;

function number(id: string, label: string, initial = 3, min = 1, max = HIGHEST_PLAYED): Field {
  return { id, label, type: 'number', initial, min, max };
}

/** Fills one argument from one stat. */
function from(
  stat: keyof SkirmashStats,
  argument: string = stat,
): (figures: Figures<SkirmashStats>) => Filling[] {
  return ({ stats }) => [{ values: { [argument]: playable(stats)[stat] } }];
}

export const SKIRMASH_CALCULATIONS: Calculation<SkirmashOptions, SkirmashStats>[] = [
  {
    id: 'actions',
    name: 'Roll for actions',
    counts: 'actions',
    asAttacker: from('manoeuvre'),
    arguments: () => [number('manoeuvre', 'Manoeuvre')],
    run: ({ manoeuvre }) => rollActions({ ...OURS, manoeuvre: Number(manoeuvre) }),
  },
  {
    id: 'shoot',
    name: 'Shoot',
    counts: 'wounds',
    asAttacker: from('combat'),
    asTarget: from('manoeuvre', 'targetManoeuvre'),
    arguments: () => [
      number('dice', 'Dice', 5, 1, 200),
      number('combat', "Shooter's Combat"),
      {
        id: 'cover',
        label: 'Cover',
        type: 'pick',
        initial: 'none',
        choices: COVERS.map((id) => ({ id, label: COVER_NAMES[id] })),
      },
      number('targetManoeuvre', "Target's Manoeuvre"),
    ],
    run: ({ dice, combat, cover, targetManoeuvre }, options) =>
      shoot(
        { ...OURS, combat: Number(combat) },
        { ...THEIRS, manoeuvre: Number(targetManoeuvre) },
        { dice: Number(dice), cover: cover as Cover },
        options,
      ),
  },
  {
    id: 'melee',
    name: 'Melee',
    counts: 'wounds',
    asAttacker: from('combat'),
    asTarget: from('combat', 'targetCombat'),
    arguments: () => [number('combat', "Attacker's Combat"), number('targetCombat', "Target's Combat")],
    run: ({ combat, targetCombat }) =>
      melee({ ...OURS, combat: Number(combat) }, { ...THEIRS, combat: Number(targetCombat) }),
  },
  {
    id: 'stamina',
    name: 'Stamina check',
    counts: 'passes',
    asAttacker: from('stamina'),
    arguments: ({ woundsTire, risingStamina }) => [
      number('stamina', 'Stamina'),
      ...(woundsTire ? [number('wounds', 'Wounds carried', 0, 0)] : []),
      ...(risingStamina ? [number('checks', 'Checks taken this round', 0, 0)] : []),
    ],
    run: ({ stamina, wounds = 0, checks = 0 }, options) =>
      staminaCheck(
        { ...OURS, stamina: Number(stamina), wounds: Number(wounds), checks: Number(checks) },
        options,
      ),
  },
];
