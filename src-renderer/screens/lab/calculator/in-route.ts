import type { Field } from '#shared/base/fields';
import type { JsonObject } from '#shared/base/json';
import { readArgument } from '#shared/lab/calculator';
import type { Choices } from '../../../parts/lab-choices';

/** A home-made attack names its own arguments, which must not be taken for the calculator's other choices. */
const keyOf = (id: string): string => `with.${id}`;

/** As they were given, which may be more than the fields allow. */
export function argumentsIn(choices: Choices, fields: readonly Field[]): JsonObject {
  const given = fields.flatMap((field) => {
    const text = choices.get(keyOf(field.id));
    return text === null ? [] : [[field.id, readArgument(field, text)]];
  });
  return Object.fromEntries(given);
}

export function asChoices(values: JsonObject): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([id, value]) => [keyOf(id), String(value)]));
}

/** A preset is chosen as `army.place`. These are the armies of the attacker and of the target. */
export function armiesIn(choices: Pick<Choices, 'get'>): (string | undefined)[] {
  return ['asAttacker', 'asTarget'].map((role) => choices.get(role)?.replace(/\.\d+$/, ''));
}
