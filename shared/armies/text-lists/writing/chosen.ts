import { optionsOf } from '../../../catalogues/options';
import type { Records } from '../../../records/records';
import { everyOption } from '../../lists/controls';
import { dataOf } from '../../lists/resolve';
import type { Army, ArmyUnit } from '../../records';
import type { Selection } from '../../rosters/reading/tree';

/** Tells the wargear that a player chose from what every such unit has. Only game data can say, so without it all is chosen. */
export function chosenIn(army: Army, records: Records): (unit: ArmyUnit) => (each: Selection) => boolean {
  const game = dataOf(army, records);
  return ({ choice }) => {
    if (!game || !choice) return () => true;
    const names = new Set<string>();
    function look(id: string, isGiven: boolean): void {
      for (const option of everyOption(optionsOf(game!, army.list!.choices, id))) {
        if (option.kind !== 'entry' || option.count === 0) continue;
        const comes = isGiven && option.min > 0 && (option.type === 'model' || option.count === option.min);
        if (!comes) names.add(option.name.trim());
        for (const inner of option.selections) look(inner, comes);
      }
    }
    look(choice.id, true);
    return ({ name }) => names.has(name);
  };
}
