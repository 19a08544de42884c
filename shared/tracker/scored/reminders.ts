import { partRules } from '../../armies/glossary';
import { abilitiesByPhase, type PhasedAbility } from '../../armies/phases';
import { withRuleNotes, type RuleNotes } from '../../armies/rule-notes';
import { phasesNamedIn } from '../../armies/timing';
import { fold } from '../../base/words';
import type { Ability } from '../../engine/datasheet';
import type { Force } from '../../engine/setup';

export interface Reminders {
  phases: ReturnType<typeof abilitiesByPhase>;
  army: Ability[];
  /** The core rules, and those that weapons name. */
  others: Ability[];
}

/** Players know the core rules, so those come last, and a weapon's own line says what it has. */
function worthRecalling(abilities: PhasedAbility[]): PhasedAbility[] {
  return abilities
    .filter(({ scope, onceAGame, moved }) => scope !== 'weapon' || onceAGame || moved)
    .sort((a, b) => Number(a.scope === 'core') - Number(b.scope === 'core'));
}

export function remindersOf(force: Force, notes: RuleNotes): Reminders {
  const { glossary } = partRules(withRuleNotes(force, notes));
  return {
    phases: abilitiesByPhase(force, notes)
      .map((phase) => ({ ...phase, abilities: worthRecalling(phase.abilities) }))
      .filter(({ abilities }) => abilities.length > 0),
    army: glossary.filter(({ scope }) => scope === 'army'),
    others: glossary.filter(({ scope }) => scope !== 'army'),
  };
}

/** The army's phases that fall in a mission's. Those that begin or end a turn go with its first or its last. */
export function phasesAt({ phases }: Reminders, names: readonly string[], at: number): Reminders['phases'] {
  const stageOf = (name: string): string | undefined =>
    fold(name)
      .split(' ')
      .flatMap((word) => phasesNamedIn(`${word} phase`))[0]?.stage;
  const named = names.map(stageOf);
  const unnamed = [
    ...(at === 0 ? ['round', 'start'] : []),
    ...(at === names.length - 1 ? ['morale', 'end'] : []),
  ];
  const stages = [named[at], ...unnamed.filter((stage) => !named.includes(stage))];
  const bare = (name: string): string => fold(name).replace(/ phase$/, '');
  return phases.filter(({ name, stage }) => stages.includes(stage) || bare(name) === bare(names[at] ?? ''));
}

/** What is ticked off when a once-a-game ability is used: once for each unit that has it, or once for the army. */
export function usesOf({ name, units, scope }: PhasedAbility): { by: string; ability: string }[] {
  if (units.length === 0 || scope === 'army' || scope === 'core') return [{ by: '', ability: name }];
  return units.map((unit) => ({ by: unit.name, ability: `${name} (${unit.name})` }));
}
