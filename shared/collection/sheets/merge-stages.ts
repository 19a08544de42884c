import type { SheetMemory } from '../sheet-memory';
import { STAGES, type Stage } from '../stages';
import type { PlannedStage } from './plan-types';
import { stageKey } from './stage-book';
import { readStageWord, UNTOUCHED } from './stage-words';

/**
 * Gives the library's id for a word of the sheet. A stage that was renamed or removed since the last import keeps
 * the id that it had, or every row with that word would seem to have changed.
 */
export function stageFinder(
  library: readonly Stage[],
  remembered: SheetMemory['stages'],
  newId: () => string,
): (name: string) => string {
  const ids = new Map([...remembered, ...library.map(({ id, name }) => [stageKey(name), id] as const)]);
  return (name) => ids.get(stageKey(name)) ?? ids.set(stageKey(name), newId()).get(stageKey(name))!;
}

/** The library's stages, with the file's new ones in their places. */
export function mergeStages(
  library: readonly Stage[],
  planned: readonly PlannedStage[],
  idOf: (name: string) => string,
): Stage[] {
  const stages = [...library];
  for (const { name, painted, rank } of planned) {
    const known = stages.findIndex(({ id }) => id === idOf(name));
    const isLater = (other: Stage): boolean =>
      other.painted === painted ? readStageWord(other.name).rank > rank : other.painted;
    const later = library.length > 0 ? stages.findIndex(isLater) : -1;
    if (known < 0) stages.splice(later < 0 ? stages.length : later, 0, { id: idOf(name), name, painted });
    else if (stageKey(stages[known]!.name) === stageKey(name)) stages[known] = { ...stages[known]!, painted };
  }
  return stages;
}

/** For a new library: without the usual "Unpainted", where the file has only its own word for that, such as "Bare metal". */
export function withOwnFirstStage(stages: Stage[], planned: readonly PlannedStage[]): Stage[] {
  const usual = STAGES.initial[0]!;
  const isNamed = planned.some(({ name }) => stageKey(name) === stageKey(usual.name));
  const isReworded = planned.some(({ name, painted }) => !painted && readStageWord(name).rank <= UNTOUCHED);
  return isReworded && !isNamed ? stages.filter(({ id }) => id !== usual.id) : stages;
}
