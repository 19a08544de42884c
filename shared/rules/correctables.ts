import type { Field } from '../base/fields';
import type { JsonObject } from '../base/json';
import type { Correctable, Path } from '../engine/game-rules';
import type { Member, Unit } from '../engine/setup';
import { statPath, valueAt } from '../engine/umpire';
import { countField } from './plain-fields';

/** A field of a member's stats. One that is not kept there under its id says where in the member it is. */
export type StatField = Field & { within?: Path };

/** Lets the umpire change a unit's stats for this game. The rules then find them in the set-up. */
export function statCorrections<Stats>(
  { id, name, members }: Unit<Stats>,
  fieldsOf: (member: Member<Stats>) => StatField[],
): Correctable[] {
  return members.flatMap((member, index) =>
    fieldsOf(member).map(({ within, ...field }) => ({
      path: statPath(id, index, ...(within ?? ['stats', field.id])),
      value: valueAt(member as unknown as JsonObject, within ?? ['stats', field.id]) ?? field.initial,
      subject: name,
      field: members.length > 1 ? { ...field, label: `${member.name}: ${field.label}` } : field,
    })),
  );
}

/** Models that are alike, of which one at a time takes `damage`. */
export interface Hurt {
  left: number;
  damage: number;
  /** The damage that removes one. */
  wounds: number;
}

/** What the hurt model has left, which is nothing once they have all gone. */
export function woundsLeft(
  label: string,
  { left, wounds }: Hurt,
): Pick<Correctable, 'field' | 'outOf' | 'value'> {
  return { field: countField('damage', label, wounds), outOf: wounds, ...(left === 0 && { value: wounds }) };
}

/** After a correction. A model that is set to no wounds left falls, and a fallen one that is given some stands again. */
export function hurtAfter(path: Path, { left, damage, wounds }: Hurt): [left: number, damage: number] {
  if (path.at(-1) !== 'damage') return [left, left === 0 ? 0 : Math.min(damage, wounds - 1)];
  return damage < wounds ? [Math.max(left, 1), damage] : [Math.max(left - 1, 0), 0];
}
