import type { Offer } from '../../../screens/lab/parts/Pick.svelte';
import type { StudyProps } from './studies';

type Stable = StudyProps['combatants'];

export function offersOf(combatants: Stable): Offer[] {
  return combatants.map(({ unitId, name }) => ({ id: unitId, label: name }));
}

/** The place in the stable of the combatant that a choice names. */
export function placeOf(combatants: Stable, unitId: string | null): number | undefined {
  const place = combatants.findIndex((combatant) => combatant.unitId === unitId);
  return place < 0 ? undefined : place;
}
