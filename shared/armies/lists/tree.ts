// Gives what the list engine has worked out the shape of a roster, so that one resolver reads both.
import { same } from '../../base/json';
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
  /** Each unit with its prices, which are in these currencies. */
  priced: { currencies: unknown; units: WeakMap<GivenSelection, Selection> };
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

const given = new WeakMap<Chosen, GivenSelection>();

function selectionOf(chosen: Chosen): GivenSelection {
  if (!given.has(chosen)) given.set(chosen, reshaped(chosen));
  return given.get(chosen)!;
}

function reshaped(chosen: Chosen): GivenSelection {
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

/** A unit that the evaluation shares with that of the `last` tree is shared by the trees, and so is not described again. */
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
  const pricing = pricingOf(roster);
  const names = [currencies.map(({ id, name, hidden }) => [id, name, hidden]), pricing.currencies];
  const priced =
    last && same(last.priced.currencies, names) ? last.priced : { currencies: names, units: new WeakMap() };
  const { tree, forces: places } = freeze(roster, pricing, { known: priced.units, apart: gone });
  const tops = new Map(tree.selections.map((top, at) => [top.id || forces[places[at]!]!.force.id, top]));
  return { tree, tops, gone, priced };
}
