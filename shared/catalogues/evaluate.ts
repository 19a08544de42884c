import type { GameData } from './entries/game-data';
import type { Category, Costs, Currency, Evaluation, Force, Problem, Selection } from './evaluation';
import type { List } from './list';
import { tidy } from './working/changes';
import { hides, isHidden, nameOf } from './working/modifiers';
import { everyNode, groupUnder, isLost, lacksCatalogue, type Node, type Tree } from './working/node';
import { problemsIn } from './working/problems';
import { infoOf, printedIn } from './working/profiles';
import { SLACK } from './working/queries';
import { slotsOf } from './working/slots';
import { plant } from './working/tree';
import { shown } from './working/wording';

/** It then lets go of the work, since a unit may outlive many of the trees that it could have been made from. */
function once<Value>(work: (() => Value) | undefined): () => Value {
  let value: Value;
  return () => {
    if (work) [value, work] = [work(), undefined];
    return value;
  };
}

function sumOf(all: readonly Costs[]): Costs {
  const sum: Costs = {};
  for (const costs of all) for (const id in costs) sum[id] = tidy((sum[id] ?? 0) + costs[id]!);
  return sum;
}

function categoriesOf({ categories, primary, faction, option }: Node): Category[] {
  return [...categories].flatMap((id) => {
    const declared = faction.categories.get(id)?.part;
    const link =
      declared ??
      option.entry.layers.flatMap(({ part }) => part.parts ?? []).find((one) => one.targetId === id);
    return link ? { id, name: link.name.trim(), primary: id === primary, hidden: !!declared?.hidden } : [];
  });
}

function common(
  node: Node,
  number: number,
  forces: Force[] = [],
): Omit<Force, 'catalogue' | 'roles' | 'forces'> {
  const { option, choice } = node;
  const costs: Costs = {};
  for (const { id } of node.faction.currencies) if (node.costs[id]) costs[id] = tidy(node.costs[id] * number);
  const selections = node.selections.map((inner) => selectionOf(inner, number));
  return {
    id: choice!.id,
    entry: option.key,
    path: option.path,
    name: nameOf(node),
    customName: choice!.customName,
    notes: choice!.notes,
    hidden: isHidden(node),
    gone: option.gone,
    costs,
    total: sumOf([costs, ...[...selections, ...forces].map(({ total }) => total)]),
    selections,
    details: once(() => ({ ...infoOf(node), ...printedIn(node) })),
  };
}

function selectionOf(node: Node, parents: number): Selection {
  const { entry, group } = node.option;
  const number = tidy(node.amount * parents);
  return Object.assign(common(node, number), {
    type: entry.part.type ?? 'upgrade',
    amount: node.amount,
    number,
    group: group && { path: group.path, name: nameOf(groupUnder(node.parent!, group)) },
    categories: categoriesOf(node),
    joins: (node.associations ?? [])
      .filter(({ from, joins }) => joins && from === node)
      .map(({ to }) => to.choice!.id),
  });
}

function forceOf(node: Node): Force {
  const forces = node.forces.map(forceOf);
  const { id, name, revision } = node.faction.source.catalogue;
  const chosen = node.choice!.catalogue!;
  return Object.assign(common(node, 1, forces), {
    catalogue: id === chosen.id ? { id, name, revision } : { ...chosen, revision: 0 },
    roles: [...slotsOf(node)].map(([id, option]) => {
      const slot = groupUnder(node, option);
      return {
        id,
        name: nameOf(slot),
        hidden: hides(slot),
        ...node.choice!.roles?.[id],
        details: once(() => infoOf(slot)),
      };
    }),
    forces,
  });
}

function currenciesOf({ top, list }: Tree, forces: Force[], nodes: Node[]): Currency[] {
  const totals = sumOf(forces.map(({ total }) => total));
  const factions = new Set([top, ...nodes].map(({ faction }) => faction));
  const declared = new Map([...factions].flatMap(({ currencies }) => currencies.map((one) => [one.id, one])));
  return [...declared].map(([id, currency]) => ({
    id,
    name: currency.name.trim(),
    total: totals[id] ?? 0,
    limit: list.limits[id],
    hidden: hides(top.forces[0] ?? top, currency),
  }));
}

function overspending({ id, name, total, limit = Infinity }: Currency): Problem[] {
  if (total <= limit + SLACK) return [];
  const text = `The army costs ${shown(total)} ${name}, which is ${shown(total - limit)} over its limit of ${shown(limit)}.`;
  return [{ severity: 'error', text, at: '', cause: { kind: 'overspent', currency: id } }];
}

const evaluated = new WeakMap<List, { game: GameData; evaluation: Evaluation }>();

/** Prices and checks a list. Asking again about the same object costs nothing. */
export function evaluate(game: GameData, list: List): Evaluation {
  const known = evaluated.get(list);
  if (known?.game === game) return known.evaluation;
  const { tree, restless } = plant(game, list);
  const nodes = everyNode(tree.top).slice(1);
  const forces = tree.top.forces.map(forceOf);
  const currencies = currenciesOf(tree, forces, nodes);
  const problems = [...currencies.flatMap(overspending), ...problemsIn(tree, restless)];
  const missing = nodes.flatMap((node) => [
    ...(lacksCatalogue(node) ? [node.choice!.catalogue!.name] : []),
    ...(isLost(node) ? [node.choice!.name] : []),
  ]);
  const evaluation = {
    currencies,
    forces,
    problems: ['error', 'warning', 'info'].flatMap((level) =>
      problems.filter(({ severity }) => severity === level),
    ),
    missing: [...new Set(missing)],
  };
  evaluated.set(list, { game, evaluation });
  return evaluation;
}
