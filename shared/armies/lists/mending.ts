import { lookUp, sourceOf, type GameData } from '../../catalogues/entries/game-data';
import { lastIdIn } from '../../catalogues/entries/option';
import { evaluate } from '../../catalogues/evaluate';
import type { Problem, Selection } from '../../catalogues/evaluation';
import type { Catalogue } from '../../catalogues/files/catalogue';
import type { List } from '../../catalogues/list';
import { optionsOf } from '../../catalogues/options';
import { everyOption } from './controls';
import { outlineOf } from './outline';

/** A force or a unit, and the name of an option of it. `add` says that what is lacking may be among the offers. */
export interface Mending {
  id: string;
  option?: string;
  add?: boolean;
}

const partsOf = (selection: Selection): Selection[] => [selection, ...selection.selections.flatMap(partsOf)];

/** Whether an option is the entry with that id, or gives its unit the category with that id. */
function gives(game: GameData, key: string, id: string): boolean {
  const own = lastIdIn(key);
  const linksToIt = (file: Catalogue): boolean =>
    !!lookUp(sourceOf(game, file), own)?.part.parts?.some(({ targetId }) => targetId === id);
  return own === id || game.files.some(linksToIt);
}

/** A limit on a whole force is mended in one of its units: the last of too many, or the first that could be its general. */
export function mendingOf(game: GameData, list: List, { at, unit, cause }: Problem): Mending {
  if (unit || (cause.kind !== 'tooFew' && cause.kind !== 'tooMany')) return { id: unit ?? at };
  const { forces } = evaluate(game, list);
  const within = outlineOf(forces).find(({ force }) => force.id === at)?.force;
  const units = outlineOf(within ? [within] : forces).flatMap(({ force }) => force.selections);
  if (cause.kind === 'tooMany') {
    const counts = ({ categories }: Selection): boolean => categories.some(({ id }) => id === cause.entryId);
    const last = units.findLast((each) => partsOf(each).some(counts));
    return last ? { id: last.id, option: partsOf(last).findLast(counts)!.name } : { id: at };
  }
  for (const each of units) {
    const option = partsOf(each)
      .flatMap(({ id }) => everyOption(optionsOf(game, list, id)))
      .find(({ kind, key, count }) => kind === 'entry' && count === 0 && gives(game, key, cause.entryId));
    if (option) return { id: each.id, option: option.name };
  }
  return { id: at, add: true };
}
