import { groupsOf } from '../base/groups';
import type { Ability } from '../engine/datasheet';
import type { Force, Unit } from '../engine/setup';
import { abilitiesIn, allUnitsOf, partRules, wordingOf, type Scope } from './glossary';
import { noting, type RuleNotes } from './rule-notes';
import { isOnceAGame, momentsOf, phasesNamedIn, STAGES, timingOf, type Stage } from './timing';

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
}

export interface Phase {
  /** In the words of the army's data: "Hero phase", "Command phase". */
  name: string;
  stage: Stage;
  abilities: PhasedAbility[];
}

/** These can be chosen in any game. The others are offered only where the data speaks of them. */
const USUAL: Stage[] = ['before', 'start', 'move', 'shoot', 'fight', 'end', 'attack', 'defend', 'always'];

/** Each stage that the data names, by the word that it uses most. */
function namesIn(abilities: Ability[]): Map<Stage, string> {
  const named = abilities.flatMap(({ text }) => phasesNamedIn(text));
  return new Map(
    groupsOf(named, ({ word }) => word!)
      .sort((a, b) => a.length - b.length)
      .map(([first]) => [first!.stage, `${first!.word![0]!.toUpperCase()}${first!.word!.slice(1)} phase`]),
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
  const names = namesIn(uses.map(([first]) => first!.ability));
  const nameOf = (stage: Stage): string => names.get(stage) ?? STAGES[stage];
  const abilities = uses.flatMap((group): PhasedAbility[] => {
    const { ability } = group[0]!;
    const [shown, chosen] = [noted(ability), notes(ability.name)?.phases];
    if (!shown || ability.text === '') return [];
    const scope = parted.entryOf(ability)?.scope;
    return [
      {
        ...shown,
        timing: timingOf(ability),
        onceAGame: isOnceAGame(ability),
        units: group.flatMap(({ unit }) => (fielded.has(unit) ? { id: unit.id, name: unit.name } : [])),
        ...(scope && { scope }),
        phases: [...new Set(chosen ?? momentsOf(ability).map(({ stage }) => nameOf(stage)))],
        moved: chosen !== undefined,
      },
    ];
  });
  const used = new Set(abilities.flatMap(({ phases }) => phases));
  const stages = Object.keys(STAGES) as Stage[];
  const known = new Set(stages.map(nameOf));
  return stages
    .flatMap((stage) => {
      const offered = USUAL.includes(stage) || names.has(stage) || used.has(nameOf(stage));
      const theirs = stage === 'other' ? [...used].filter((name) => !known.has(name)) : [];
      return [...(offered ? [nameOf(stage)] : []), ...theirs].map((name) => ({ name, stage }));
    })
    .map((phase) => ({ ...phase, abilities: abilities.filter(({ phases }) => phases.includes(phase.name)) }));
}
