import { asStored } from '../../../base/fields';
import { copy, type JsonObject } from '../../../base/json';
import { nameOf } from '../../../base/names';
import { datasheetOf, type Datasheet } from '../../../engine/datasheet';
import type { Definition } from '../definition';
import { modelOf, woundsOf } from '../model';
import { specialInWords } from '../phrases';
import { statLinesOf, weaponsOf } from './cards';
import { assessProfile } from './profile';

/** A profile with all that its rule set says of it written into a datasheet, so that its card and its cost need none. */
export function writtenOut(
  definition: Definition,
  name: string,
  stats: JsonObject,
  sheet?: Datasheet,
): { stats: JsonObject; datasheet: Datasheet } {
  const model = modelOf(definition, stats, sheet);
  const { cost } = assessProfile(definition, stats, sheet);
  const abilities = model.specials.flatMap((special) => {
    const text = specialInWords(definition, special);
    return text || special.kind !== 'weapon' ? [{ name: nameOf(special), text }] : [];
  });
  const datasheet = datasheetOf({
    ...sheet,
    lines: statLinesOf(definition, model, name, asStored),
    weapons: weaponsOf(definition, model, asStored),
    abilities: [...(sheet?.abilities ?? []), ...abilities],
    ...(cost !== null && { costs: [{ name: 'points', value: cost }] }),
    wounds: woundsOf(definition, model),
  });
  return { stats: { ...stats, specials: [] }, datasheet: copy(datasheet) };
}
