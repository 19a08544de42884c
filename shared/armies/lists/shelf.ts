// All that the builder offers for one force, as one list.
import { addForce, addSelection, paste, type Added } from '../../catalogues/edits';
import type { GameData } from '../../catalogues/entries/game-data';
import { evaluate } from '../../catalogues/evaluate';
import type { Costs, Force } from '../../catalogues/evaluation';
import type { List } from '../../catalogues/list';
import { forcesOnOffer, unitsOnOffer, type RoleOffer } from '../../catalogues/offers';
import { favouriteKey, type Favourite } from './favourites';
import { called, linesOf, outlineOf, type Section } from './outline';

export interface Shelved {
  key: string;
  /** The heading that it stands under. */
  group: string;
  name: string;
  detail?: string;
  /** A force has none. */
  entryId?: string;
  roleId?: string;
  /** How many the force has. */
  count: number;
  full: boolean;
  costs?(): Costs;
  add(game: GameData, list: List): Added;
}

function forcesWithin(game: GameData, list: List, parent: Force | undefined): Shelved[] {
  if (!parent || parent.gone) return [];
  const catalogueId = parent.catalogue.id;
  return forcesOnOffer(game, list, catalogueId, parent.id).map(({ entry, name, full }) => ({
    key: entry,
    group: `Forces in ${called(parent)}`,
    name,
    count: parent.forces.filter((force) => force.entry === entry).length,
    full,
    add: (game, list) => addForce(game, list, { entry, catalogueId, parent: parent.id }),
  }));
}

function costOf(game: GameData, { list, id }: Added): Costs {
  return linesOf(outlineOf(evaluate(game, list).forces)).find((line) => line.id === id)?.total ?? {};
}

/** The `last` shelf's offer wherever that reads the same, and that very shelf if all of it does. */
export function keepingLines(fresh: Shelved[], last: Shelved[]): Shelved[] {
  const wordsOf = ({ key, group, name, detail, entryId, count, full }: Shelved): string =>
    [key, group, name, detail, entryId, count, full].join('\n');
  const known = new Map(last.map((offer) => [wordsOf(offer), offer]));
  const kept = fresh.map((offer) => known.get(wordsOf(offer)) ?? offer);
  return kept.length === last.length && kept.every((offer, at) => offer === last[at]) ? last : kept;
}

/** Favourites that the force can take, the forces that go inside it, its units by role, its settings, and the forces that go beside it. */
export function shelfFor(
  game: GameData,
  list: List,
  { force, parent }: Section,
  favourites: readonly Favourite[],
): Shelved[] {
  const isSettings = ({ units }: RoleOffer): number => Number(units.every(({ type }) => type === 'upgrade'));
  const roles = unitsOnOffer(game, list, force.id).sort((a, b) => isSettings(a) - isSettings(b));
  const units = roles.flatMap((role) =>
    role.units
      // A setting that is in the list already is changed there.
      .filter(({ hidden, type, count, full }) => !hidden && !(type === 'upgrade' && count > 0 && full))
      .map(({ entry, entryId, name, count, full, costs }): Shelved => ({
        ...{ key: entry, group: role.name, roleId: role.id, name, entryId, count, full, costs },
        add: (game, list) => addSelection(game, list, force.id, entry),
      })),
  );
  const kept = favourites.flatMap((favourite): Shelved | [] => {
    const { name, summary, choice } = favourite;
    const unit = units.find(({ key }) => key === choice.entry);
    if (!unit) return [];
    const add: Shelved['add'] = (game, list) => paste(game, list, force.id, choice);
    return {
      ...{ key: favouriteKey(favourite), group: 'Favourites', name, detail: summary, count: 0, add },
      entryId: unit.entryId,
      full: unit.full,
      costs: () => costOf(game, add(game, list)),
    };
  });
  return [...kept, ...forcesWithin(game, list, force), ...units, ...forcesWithin(game, list, parent)];
}
