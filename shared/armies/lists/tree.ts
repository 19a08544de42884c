// Gives what the list engine has worked out the shape of a roster, so that one resolver reads both.
import type { Costs, Evaluation, Info, Selection as Chosen } from '../../catalogues/evaluation';
import { pricingOf } from '../rosters/reading/costs';
import { freeze } from '../rosters/reading/freeze';
import { isCategory } from '../rosters/reading/normalise';
import type { GivenSelection, Holder, RosterForce } from '../rosters/reading/roster';
import { tidyName, tidyText } from '../rosters/reading/text';
import type { RosterTree, Selection } from '../rosters/reading/tree';
import { outlineOf } from './outline';

export interface ListTree {
  tree: RosterTree;
  /** Each of the tree's selections in the builder's order, by the id of its choice. A force's card goes by the force's. */
  tops: Map<string, Selection>;
  /** The ids of those that the data does not have. */
  gone: Set<string>;
  /** The same selections, by all that they say. */
  byContents: Map<string, Selection>;
}

const pricesOf = (costs: Costs): Holder['costs'] => new Map(Object.entries(costs));

function holderOf(name: string, notes = '', costs: Costs, { profiles, rules }: Info): Holder {
  return {
    name: tidyName(name),
    notes: tidyText(notes),
    costs: pricesOf(costs),
    profiles: profiles.map(({ kind, name, values }) => ({
      kind: tidyName(kind),
      name: tidyName(name),
      values: values.map(({ label, value }) => ({ label: tidyName(label), value: tidyText(value) })),
    })),
    rules: rules.map(({ name, text }) => ({ name: tidyName(name), text: tidyText(text) })),
  };
}

function selectionOf(chosen: Chosen): GivenSelection {
  const { id, path, name, customName = '', notes, costs, type, number } = chosen;
  const categories = chosen.categories.filter(({ name }) => isCategory(name));
  return {
    ...holderOf(name, notes, costs, chosen.details()),
    id,
    entryId: path,
    customName: tidyName(customName),
    type,
    number: Math.floor(number),
    ...(chosen.joins.length > 0 && { leads: chosen.joins[0] }),
    role: tidyName(categories.find(({ primary }) => primary)?.name ?? ''),
    categories: categories.filter(({ hidden }) => !hidden).map(({ name }) => tidyName(name)),
    selections: chosen.selections.map(selectionOf),
  };
}

/** A unit that is as it was in the `last` tree is the very same object, and so is not described again. */
export function treeOfList({ currencies, forces: outermost }: Evaluation, last?: ListTree): ListTree {
  const forces = outlineOf(outermost);
  const shown = currencies.filter(({ hidden }) => !hidden);
  const roster = {
    ...holderOf('', '', Object.fromEntries(shown.map(({ id, total }) => [id, total])), {
      profiles: [],
      rules: [],
    }),
    id: '',
    system: '',
    currencies: new Map(shown.map(({ id, name }) => [id, name])),
    limits: new Map<string, number>(),
    forces: forces.map(({ force, depth, roles }): RosterForce => ({
      ...holderOf(force.customName || force.name, force.notes, force.costs, force.details()),
      catalogue: force.catalogue.name,
      depth,
      selections: roles.flatMap(({ units }) => units.map(selectionOf)),
    })),
  };
  const gone = new Set(
    forces.flatMap(({ force }) => force.selections.flatMap((top) => (top.gone ? top.id : []))),
  );
  const byContents = new Map<string, Selection>();
  function reused(top: Selection): Selection {
    const contents = JSON.stringify(top);
    byContents.set(contents, last?.byContents.get(contents) ?? top);
    return byContents.get(contents)!;
  }
  const { tree, forces: places } = freeze(roster, pricingOf(roster), { reused, apart: gone });
  const tops = new Map(tree.selections.map((top, at) => [top.id || forces[places[at]!]!.force.id, top]));
  return { tree, tops, gone, byContents };
}
