import type { JsonObject } from '../../base/json';
import { additionsIn } from '../../engine/umpire';
import { gistOf, remark, type Deed, type Episode, type Story } from '../../rules/story';
import type { State, TableAction } from './state';

type Step = Episode<JsonObject, JsonObject, State>;

/** What the markers that were put on a unit, or taken off it, say of it. */
function markersOf({ before, after, name }: Step, unit: string): Deed[] {
  const [had, has] = [before, after].map((state) => additionsIn(state).marks[unit]?.markers ?? []);
  const gained = (marker: string): boolean => has!.includes(marker) && !had!.includes(marker);
  const lost = (marker: string): boolean => had!.includes(marker) && !has!.includes(marker);
  const who = name(unit);
  return [
    gained('Charged') && { is: 'charge' as const, by: [unit], on: [] },
    gained('Fell back') &&
      remark('fell-back', 3, `${who} broke off and fell back`, `${who} pulled out of the fight`),
    gained('Shaken') && remark('shaken', 4, `the strain told on ${who}, now shaken`, `${who} wavered`),
    gained('Ran') && remark('ran', 1, `${who} ran forward`, `${who} made ground at the double`),
    gained('In reserve') && remark('reserve', 1, `${who} waited in reserve`),
    lost('In reserve') && remark('arrived', 4, `${who} arrived from reserve`, `${who} came on from reserve`),
    lost('Embarked') && remark('out', 2, `${who} disembarked`, `${who} piled out of the transport`),
  ].filter((deed) => !!deed);
}

export function storyOf(actions: readonly TableAction[]): Story<JsonObject, JsonObject, State> {
  return {
    deeds: (step) => [
      ...actions.flatMap(({ story }) => story?.deeds?.(step) ?? []),
      ...step.log.flatMap((line): Deed[] => {
        const { id, about } = gistOf(line);
        if (line.type === 'marks') return markersOf(step, line.unit);
        return id === 'damage'
          ? [{ is: 'hurt', unit: String(about.target), wounds: Number(about.wounds) }]
          : [];
      }),
    ],
    luck: (roll, ...rest) =>
      actions.find(({ prompts }) => prompts.includes(roll.id))?.story?.luck?.(roll, ...rest),
  };
}
