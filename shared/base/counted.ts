import { showNumber } from './locale';

/** A number with its noun, given in the singular and the plural: "1 combatant", "32 combatants". */
export function counted(count: number, [one, many]: readonly [string, string]): string {
  return `${showNumber(count)} ${count === 1 ? one : many}`;
}
