// A unit that an edit has not touched stays the very object that it was, so that nothing is made or drawn for it again.
import { same } from '../base/json';
import type { Evaluation, Force, Selection } from './evaluation';

const byId = <Item extends { id: string }>(items: readonly Item[] = []): Map<string, Item> =>
  new Map(items.map((item) => [item.id, item]));

/** Any unit may change another's price or profiles, so the two are compared in all that they come to. */
function keptSelection(fresh: Selection, last: Selection | undefined): Selection {
  if (!last) return fresh;
  const before = byId(last.selections);
  const selections = fresh.selections.map((inner) => keptSelection(inner, before.get(inner.id)));
  const isSame =
    same({ ...fresh, selections, details: last.details }, last) && same(fresh.details(), last.details());
  return isSame ? last : { ...fresh, selections };
}

function keptForces(fresh: Force[], last: Force[] | undefined): Force[] {
  const forces = byId(last);
  return fresh.map((force) => {
    const units = byId(forces.get(force.id)?.selections);
    return {
      ...force,
      selections: force.selections.map((unit) => keptSelection(unit, units.get(unit.id))),
      forces: keptForces(force.forces, forces.get(force.id)?.forces),
    };
  });
}

/** An evaluation equal to `fresh`, made as far as can be of the parts of the last one. */
export function keepingUnchanged(fresh: Evaluation, last: Evaluation): Evaluation {
  const currencies = byId(last.currencies);
  return {
    ...fresh,
    currencies: fresh.currencies.map((one) =>
      same(one, currencies.get(one.id)) ? currencies.get(one.id)! : one,
    ),
    forces: keptForces(fresh.forces, last.forces),
    problems: same(fresh.problems, last.problems) ? last.problems : fresh.problems,
  };
}
