import { copy } from '../../base/json';
import { keyedAbilities, withCorrection } from '../corrections';
import type { ArmyUnit } from '../records';
import { described, noteName } from '../rosters/reading/datasheets';
import { linesIn, ownedBy } from '../rosters/reading/lines';
import type { Selection } from '../rosters/reading/tree';

/**
 * A unit and its selection, without what their owner once wrote in the roster and has since changed or taken out.
 * A note that was typed over takes its new text, and then needs no correction.
 */
export function asItIsShown(given: ArmyUnit, top: Selection): { unit: ArmyUnit; top: Selection } {
  const unit = copy(given);
  const placeOf = (key: number): number => given.members.findIndex(({ origin }) => origin?.key === key);
  const present = linesIn(top).filter(({ key }) => placeOf(key) >= 0);
  const { common, models } = described(top, present);
  const owners = new Map(linesIn(top).flatMap((line) => ownedBy(line).map((each) => [each, line] as const)));
  const isGone = (each: Selection): boolean => owners.has(each) && !present.includes(owners.get(each)!);

  function noteOn(each: Selection): string {
    if (!each.notes || isGone(each)) return '';
    const line = each === top ? undefined : owners.get(each);
    const holderIn = (from: ArmyUnit): Pick<ArmyUnit, 'corrections'> =>
      line ? from.members[placeOf(line.key)]! : from;
    const [key = ''] =
      keyedAbilities((line ? models[present.indexOf(line)]! : common).abilities).find(
        ([, { name, text }]) => name === noteName(each, top) && text === each.notes,
      ) ?? [];
    holderIn(unit).corrections = withCorrection(holderIn(unit).corrections, key, undefined);
    return holderIn(given).corrections?.[key] ?? each.notes;
  }

  function nameFor(each: Selection): string {
    if (each === top) return each.customName && given.name;
    // A unit's card shows the names of its parts only among its equipment.
    const typedOver = top.type !== 'force' && given.corrections?.equipment !== undefined;
    return isGone(each) || typedOver ? '' : each.customName;
  }

  const shown = (each: Selection): Selection => ({
    ...each,
    customName: nameFor(each),
    notes: noteOn(each),
    selections: each.selections.map(shown),
  });
  return { unit, top: shown(top) };
}
