import { copy, type JsonObject } from '../../../base/json';
import { nameOf } from '../../../base/names';
import type { Definition } from '../definition';
import type { FreeForm } from '../free-form';
import { modelOf, woundsOf } from '../model';
import { specialInWords } from '../phrases';
import { statLinesOf, weaponsOf } from './cards';
import { assessProfile } from './profile';

/** A profile's stats with all that its rule set says of it written into them, so that its card needs none. */
export function writtenOut(definition: Definition, name: string, stats: JsonObject): JsonObject {
  const model = modelOf(definition, stats);
  const { cost } = assessProfile(definition, stats);
  const rules = model.specials.flatMap((special) => {
    const text = specialInWords(definition, special);
    return text || special.kind !== 'weapon' ? [{ name: nameOf(special), text }] : [];
  });
  // Not among `costs`, which are for all of a unit's models together.
  const price = cost === null ? [] : [{ name: 'Points each', text: String(cost) }];
  const freeForm: Partial<FreeForm> = {
    ...model.free,
    lines: statLinesOf(definition, model, name),
    weapons: weaponsOf(definition, model),
    rules: [...(model.free?.rules ?? []), ...rules, ...price],
    wounds: woundsOf(definition, model),
  };
  return { ...stats, specials: [], freeForm: copy(freeForm) as JsonObject };
}
