import { addForce, newList, type Added } from './edits';
import type { GameData } from './entries/game-data';
import { evaluate } from './evaluate';
import { forcesOnOffer, unitsOnOffer, type UnitOffer } from './offers';

export interface Price {
  name: string;
  /** By the name of the currency. */
  costs: Record<string, number>;
}

/** Child forces are seldom nested deeper, and data may nest them without end. */
const DEPTH = 3;

/** A list for each sort of force that a faction can field, with that force in it. */
function* everyForce(game: GameData, catalogueId: string): Generator<Added> {
  const seen = new Set<string>();
  let level: Added[] = [{ list: newList(game), id: '' }];
  for (let depth = 0; depth < DEPTH; depth++) {
    level = level.flatMap(({ list, id: parent }) =>
      forcesOnOffer(game, list, catalogueId, parent)
        .filter(({ name }) => !seen.has(name) && seen.add(name))
        .map(({ entry }) => addForce(game, list, { entry, catalogueId, parent })),
    );
    yield* level;
  }
}

/** Each unit of a faction, with the first force that offers it, or failing that the first that has a slot for it. */
export function everyUnit(game: GameData, catalogueId: string): { force: Added; unit: UnitOffer }[] {
  const found = new Map<string, { force: Added; unit: UnitOffer }>();
  for (const force of everyForce(game, catalogueId))
    for (const unit of unitsOnOffer(game, force.list, force.id).flatMap(({ units }) => units)) {
      const known = found.get(unit.entry);
      if (!known || (known.unit.hidden && !unit.hidden)) found.set(unit.entry, { force, unit });
    }
  return [...found.values()];
}

/** What each unit of a faction costs when first added, with those that stay hidden until some other choice is made. */
export function priceList(game: GameData, catalogueId: string): Price[] {
  return everyUnit(game, catalogueId).map(({ force, unit }) => {
    const spent = evaluate(game, force.list).currencies.filter(
      ({ id }, at) => at === 0 || id in unit.costs(),
    );
    return {
      name: unit.name,
      costs: Object.fromEntries(spent.map(({ id, name }) => [name, unit.costs()[id] ?? 0])),
    };
  });
}
