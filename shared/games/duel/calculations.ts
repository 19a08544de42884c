import type { Field } from '../../base/fields';
import type { JsonObject } from '../../base/json';
import type { Procedure } from '../../engine/procedure';
import { countField } from '../../rules/plain-fields';
import type { Calculation } from '../../rules/rule-set';
import type { Blow } from './attack';
import { combatantOf, playable, type DuelStats } from './combatant';
import type { DuelOptions } from './options';
import { duelFields } from './profile';
import { SPECIAL_RULES, type SpecialRule } from './special-rules';
import { throwToDamage, throwToHit } from './turn';

function rulesField(id: string, label: string, rules: SpecialRule[], initial: SpecialRule[] = []): Field {
  const choices = rules.map((rule) => ({ id: rule, label: SPECIAL_RULES[rule].name }));
  return { id, label, type: 'set', initial, choices };
}

function* blowOf(values: JsonObject, options: DuelOptions): Procedure<Blow> {
  const build = { speed: 0, attack: Number(values.attack), health: 1, class: String(values.class) };
  const having = (rules: unknown): DuelStats => ({
    ...build,
    defence: Number(values.targetDefence),
    rules: rules as string[],
  });
  const clash = {
    side: 0,
    attacker: combatantOf(having(values.rules), options),
    target: combatantOf(having(values.targetRules), options),
  } as const;
  const rushdown = Number(values.rushdown);
  return yield* throwToDamage(clash, yield* throwToHit(clash, build.attack + rushdown, rushdown));
}

function attack(
  id: string,
  name: string,
  counts: string,
  part: keyof Blow,
): Calculation<DuelOptions, DuelStats> {
  return {
    id,
    name,
    counts,
    arguments: (options) => [
      countField('attack', 'Attack', 10, 0, 3),
      countField('rushdown', 'Rushdown dice', 20),
      duelFields(options).find((field) => field.id === 'class')!,
      rulesField('rules', 'Attacker has', ['skilled', 'strong', 'brutal', 'explosive']),
      countField('targetDefence', "Target's Defence", 10, 0, 3),
      rulesField(
        'targetRules',
        'Target has',
        ['dodger', 'tough', 'counter'],
        part === 'countered' ? ['counter'] : [],
      ),
    ],
    *run(values, options) {
      return (yield* blowOf(values, options))[part];
    },
    asAttacker: ({ stats }) => [
      { values: { attack: playable(stats.attack), class: stats.class, rules: stats.rules } },
    ],
    asTarget: ({ stats }) => [
      { values: { targetDefence: playable(stats.defence), targetRules: stats.rules } },
    ],
  };
}

export const DUEL_CALCULATIONS = [
  attack('attack', 'An attack', 'damage', 'dealt'),
  attack('counter', 'What Counter costs the attacker', 'Health lost', 'countered'),
];
