// Some data asks for the size of the game again, as one choice of several that are named for their points.
import { setCount, setLimit } from '../../catalogues/edits';
import type { GameData } from '../../catalogues/entries/game-data';
import type { List } from '../../catalogues/list';
import { optionsOf, type EntryOption, type OptionGroup } from '../../catalogues/options';
import { entriesIn, everyOption, isRadioGroup } from './controls';
import { resolveList } from './resolve';

/** 1000 for "Incursion (501-1,000 Points)", and NaN for a name that gives none. */
const pointsIn = ({ name }: EntryOption): number =>
  Number(/(\d[\d,]{2,6}) ?(points?|pts?)\b/i.exec(name)?.[1]!.replaceAll(',', ''));

/** The smallest size that holds so many points, if the group is one of sizes. */
function sizeFor(group: OptionGroup, limit: number | undefined): EntryOption | undefined {
  const sizes = entriesIn(group).filter(pointsIn);
  if (!limit || sizes.length < 2) return undefined;
  return sizes.sort((a, b) => pointsIn(a) - pointsIn(b)).find((size) => pointsIn(size) >= limit);
}

/** A list with this limit on its points, or with none for 0. A size that the player chose against the limit stays. */
export function sized(game: GameData, given: List, limit: number): List {
  const { points, evaluation } = resolveList(game, given);
  if (!points) return given;
  let list = setLimit(game, given, points.id, limit || undefined);
  const settings = evaluation.forces.flatMap(({ selections }) => selections);
  for (const { id } of settings.filter(({ type }) => type === 'upgrade'))
    for (const group of everyOption(optionsOf(game, list, id))) {
      if (group.kind !== 'group' || group.min === 0 || !isRadioGroup(group)) continue;
      const size = sizeFor(group, limit);
      if (size && (group.count === 0 || sizeFor(group, points.limit)?.count))
        list = setCount(game, list, id, size.key, 1);
    }
  return list;
}
