import { lookUp, sourceOf, type GameData } from '../../catalogues/entries/game-data';
import { evaluate } from '../../catalogues/evaluate';
import type { Problem, Selection } from '../../catalogues/evaluation';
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

function nameOfEntry(game: GameData, id: string): string | undefined {
  for (const file of game.files) {
    const found = lookUp(sourceOf(game, file), id);
    if (found) return found.part.name.trim();
  }
  return undefined;
}

/** A limit on a whole force is mended in one of its units: the last of too many, or the first that could be its general. */
export function mendingOf(game: GameData, list: List, { at, unit, cause }: Problem): Mending {
  if (unit || (cause.kind !== 'tooFew' && cause.kind !== 'tooMany')) return { id: unit ?? at };
  const { forces } = evaluate(game, list);
  const within = outlineOf(forces).find(({ force }) => force.id === at)?.force;
  const units = outlineOf(within ? [within] : forces).flatMap(({ force }) => force.selections);
  const name = nameOfEntry(game, cause.entryId);
  if (cause.kind === 'tooMany') {
    const counts = ({ categories }: Selection): boolean => categories.some(({ id }) => id === cause.entryId);
    return { id: units.findLast((each) => partsOf(each).some(counts))?.id ?? at, option: name };
  }
  const offers = ({ id }: Selection): boolean =>
    everyOption(optionsOf(game, list, id)).some((one) => one.kind === 'entry' && one.name === name && !one.count);
  const able = units.find((each) => partsOf(each).some(offers));
  return able ? { id: able.id, option: name } : { id: at, add: true };
}
