import { groupsOf } from '../base/groups';
import type { Ability } from '../engine/datasheet';
import type { Force, Unit } from '../engine/setup';
import { abilitiesIn, allUnitsOf, partRules, wordingOf, type Scope } from './glossary';
import { noting, type RuleNotes } from './rule-notes';
import { isOnceAGame, phasesNamedIn, STAGES, stagesOf, timingOf, type Named, type Stage } from './timing';

export interface PhasedAbility extends Ability {
  /** What the data's own timing field says, or nothing. */
  timing: string;
  onceAGame: boolean;
  /** Those that have it. None does if it is only the army's. */
  units: Pick<Unit, 'id' | 'name'>[];
  /** Missing for a unit's own ability. */
  scope?: Scope;
  /** The names of all the phases that it is listed under. */
  phases: string[];
  /** Whether the player chose them. */
  moved: boolean;
  /** Whether its text is the player's. */
  shortened: boolean;
}

export interface Phase {
  /** In the words of the army's data: "Hero phase", "Command phase". */
  name: string;
  stage: Stage;
  abilities: PhasedAbility[];
}

/** These are offered only where the data speaks of them. */
const UNUSUAL: Stage[] = ['priority', 'strategy', 'other'];
const ORDER = Object.keys(STAGES) as Stage[];

/** Each stage that these texts name, by the name that they use most. A whole phase's comes before a sub-phase's. */
function namesIn(texts: string[]): Map<Stage, string> {
  const weight = ([first, ...others]: Named[]): number =>
    first!.name.includes('sub-') ? 0 : 1 + others.length;
  return new Map(
    groupsOf(texts.flatMap(phasesNamedIn), ({ name }) => name)
      .sort((a, b) => weight(a) - weight(b))
      .map(([first]) => [first!.stage, first!.name]),
  );
}

/** A phase was chosen by the name that one army's data gave it, and another army's may give it none. */
const stageCalled = (name: string): Stage =>
  ORDER.find((stage) => STAGES[stage] === name) ?? phasesNamedIn(name)[0]?.stage ?? 'always';

/** Whether it only states something, as "Base Size: 25x25" and the army's chosen size do, and so is never used. */
function isFact({ text, kind }: Ability, scope: Scope | undefined): boolean {
  const isLabelled = /^[\w /]{1,20}: /.test(text) || (scope === 'army' && kind === undefined);
  return (
    text === '' || (isLabelled && text.split(/[.:,\n]/).every((part) => part.trim().split(' ').length < 6))
  );
}

/**
 * A force's abilities under the phases in which they are used, in the order of play. An ability may be under several,
 * and a phase may have none. Give it the force as mustered: a rule is placed by its own words, and shown in the player's.
 */
export function abilitiesByPhase(force: Force, notes: RuleNotes): Phase[] {
  const [parted, noted] = [partRules(force), noting(force, notes)];
  const fielded = new Set(force.units);
  const uses = groupsOf(
    allUnitsOf(force).flatMap((unit) => abilitiesIn(unit).map((ability) => ({ ability, unit }))),
    ({ ability }) => wordingOf(ability),
  );
  const names = namesIn(
    uses.flatMap(([first]) => [first!.ability.text, ...(notes(first!.ability.name)?.phases ?? [])]),
  );
  // A game with a phase for its heroes, and none for magic, has them cast their spells in it.
  const castsAsHeroes = !names.has('magic') && names.get('command') === 'Hero phase';
  const nameOf = (stage: Stage): string =>
    names.get(stage === 'magic' && castsAsHeroes ? 'command' : stage) ?? STAGES[stage];

  const abilities = uses.flatMap((group): PhasedAbility[] => {
    const { ability } = group[0]!;
    const [shown, chosen, scope] = [
      noted(ability),
      notes(ability.name)?.phases,
      parted.entryOf(ability)?.scope,
    ];
    if (!shown) return [];
    const stages =
      chosen?.map(stageCalled) ??
      stagesOf(ability).filter((stage) => scope !== 'weapon' || stage !== 'defend');
    if (stages.length === 0 && isFact(shown, scope)) return [];
    if (stages.length === 0) stages.push(scope === 'weapon' ? 'attack' : 'always');
    return [
      {
        ...shown,
        timing: timingOf(ability),
        onceAGame: isOnceAGame(ability),
        units: group.flatMap(({ unit }) => (fielded.has(unit) ? { id: unit.id, name: unit.name } : [])),
        ...(scope && { scope }),
        phases: [...new Set(ORDER.filter((stage) => stages.includes(stage)).map(nameOf))],
        moved: chosen !== undefined,
        shortened: shown.text !== ability.text,
      },
    ];
  });
  return ORDER.filter((stage) => stage !== 'magic' || !castsAsHeroes)
    .map((stage) => {
      const name = nameOf(stage);
      return { name, stage, abilities: abilities.filter(({ phases }) => phases.includes(name)) };
    })
    .filter(({ stage, abilities }) => abilities.length > 0 || names.has(stage) || !UNUSUAL.includes(stage));
}
