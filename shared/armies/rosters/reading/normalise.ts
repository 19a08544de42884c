import { InputError } from '../../../base/input-error';
import { quote } from '../../../base/words';
import { attachmentsIn } from '../../../catalogues/rosters/attached';
import { LIMITS, REMEDIES, tooMany } from '../../../files/limits';
import { EXPORT_AGAIN, type Node } from './document';
import type { GivenSelection, Holder, Roster, RosterForce } from './roster';
import { tidyName, tidyText } from './text';
import { flatten, type RosterProfile } from './tree';

/** Before version 2 there was one cost, which had no name. */
const POINTS = 'points';
const LARGEST = 1e12;

const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An attribute, an element's text, or a value of JSON, in which even an id may be a number. */
function textOf(value: unknown): string {
  const inner = isNode(value) ? value.$text : value;
  return inner === undefined || typeof inner === 'object' ? '' : String(inner);
}

const nameIn = (value: unknown): string => tidyName(textOf(value));
const isTrue = (value: unknown): boolean => /^(true|1)$/i.test(textOf(value));

function damaged(owner: Node, fault: string): InputError {
  return new InputError(`It is a roster, but in ${quote(nameIn(owner.name))} ${fault}. ${EXPORT_AGAIN}`);
}

function listOf(node: Node, key: string): Node[] {
  const list = node[key] ?? [];
  if (!Array.isArray(list) || !list.every(isNode)) throw damaged(node, `"${key}" is not a list of them`);
  return list;
}

const shown = (node: Node, key: string): Node[] => listOf(node, key).filter(({ hidden }) => !isTrue(hidden));

function numberOf(owner: Node, what: string, value: unknown, missing: number): number {
  const text = textOf(value).trim();
  if (text === '') return missing;
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) && Math.abs(Number(text)) <= LARGEST)
    return Number(text);
  throw damaged(owner, `the ${what} is ${quote(text)}, and should be a number such as 12`);
}

const typeOf = (cost: Node): string => textOf(cost.typeId ?? cost.costTypeId ?? cost.name);

function costsOf(node: Node, key = 'costs', attribute = POINTS): Map<string, number> {
  const costs = listOf(node, key).map((cost) => [typeOf(cost), cost.value] as const);
  if (costs.length === 0 && node[attribute] !== undefined) costs.push([POINTS, node[attribute]]);
  return new Map(costs.map(([type, value]) => [type, numberOf(node, 'cost', value, 0)]));
}

function profileOf(node: Node): RosterProfile {
  return {
    kind: nameIn(node.typeName ?? node.profileTypeName ?? node.type),
    name: nameIn(node.name),
    values: listOf(node, 'characteristics').map(({ name, value, $text }) => ({
      label: nameIn(name),
      value: tidyText(textOf(value ?? $text)),
    })),
  };
}

function holderOf(node: Node, currencies: Roster['currencies']): Holder {
  for (const cost of listOf(node, 'costs')) {
    if (!currencies.has(typeOf(cost))) currencies.set(typeOf(cost), nameIn(cost.name));
  }
  if (currencies.size > LIMITS.rosterKinds)
    throw tooMany('types of cost', LIMITS.rosterKinds, REMEDIES.malformed);
  return {
    name: nameIn(node.name),
    notes: tidyText(textOf(node.customNotes)),
    costs: costsOf(node),
    profiles: shown(node, 'profiles').map(profileOf),
    rules: shown(node, 'rules').map((rule) => ({
      name: nameIn(rule.name),
      text: tidyText(textOf(rule.description)),
    })),
  };
}

export const isCategory = (name: string): boolean => !/^(\(No Category\)|Uncategori[sz]ed|)$/.test(name);

/** `group` is the category under which an old version keeps it. */
function selectionOf(node: Node, currencies: Roster['currencies'], group?: Node): GivenSelection {
  const categories = listOf(node, 'categories');
  const role = nameIn((categories.find(({ primary }) => isTrue(primary)) ?? group)?.name);
  const number = numberOf(node, 'number', node.number, 1);
  const counted = Math.max(0, Math.floor(number));
  return {
    ...holderOf(node, currencies),
    id: textOf(node.id),
    entryId: textOf(node.entryId),
    customName: nameIn(node.customName),
    type: textOf(node.type),
    number: counted,
    ...(counted !== number && { misnumbered: number }),
    role: isCategory(role) ? role : '',
    categories: categories.map(({ name }) => nameIn(name)).filter(isCategory),
    selections: listOf(node, 'selections').map((child) => selectionOf(child, currencies)),
  };
}

/** `loose` are the selections that version 1.14 keeps beside its forces, each naming its force and category. */
function forcesOf(parent: Node, currencies: Roster['currencies'], loose: Node[], depth = 0): RosterForce[] {
  return [...listOf(parent, 'forces'), ...listOf(parent, 'catalogueLinks')].flatMap((node) => {
    const groups = listOf(node, 'categories');
    const own = loose.filter(({ catalogueLinkId }) => catalogueLinkId === node.id);
    const selections = [
      ...listOf(node, 'selections').map((each) => selectionOf(each, currencies)),
      ...groups.flatMap((group) =>
        listOf(group, 'selections').map((each) => selectionOf(each, currencies, group)),
      ),
      ...own.map((each) =>
        selectionOf(
          each,
          currencies,
          groups.find(({ categoryId }) => categoryId === each.categoryId),
        ),
      ),
    ];
    const name = nameIn(node.customName) || nameIn(node.name ?? node.forceTypeName);
    const force = {
      ...holderOf(node, currencies),
      name,
      catalogue: nameIn(node.catalogueName),
      depth,
      selections,
    };
    return [force, ...forcesOf(node, currencies, loose, depth + 1)];
  });
}

function forceIds(parent: Node): unknown[] {
  return ['forces', 'catalogueLinks'].flatMap((key) =>
    listOf(parent, key).flatMap((node) => [node.id, ...forceIds(node)]),
  );
}

function withLeaders(forces: RosterForce[], root: Node): RosterForce[] {
  const led = new Map(attachmentsIn(root).flatMap(({ from, to, joins }) => (joins ? [[from, to]] : [])));
  if (led.size === 0) return forces;
  for (const selection of forces.flatMap(({ selections }) => selections.flatMap(flatten)))
    if (led.has(selection.id)) selection.leads = led.get(selection.id);
  return forces;
}

/** Gives every version of the format one shape. */
export function normalise(root: unknown): Roster {
  const marks = ['gameSystemId', 'gameSystemName', 'battleScribeVersion', 'forces'];
  if (!isNode(root) || marks.every((key) => root[key] === undefined)) {
    throw new InputError('It calls itself a roster, but is not one from BattleScribe or New Recruit.');
  }
  const currencies = new Map(root.points === undefined ? [] : [[POINTS, POINTS]]);
  const holder = holderOf(root, currencies);
  const loose = listOf(root, 'selections');
  const ids = forceIds(root);
  if (ids.length + loose.length > LIMITS.rosterUnits)
    throw tooMany('units', LIMITS.rosterUnits, REMEDIES.smaller);
  const stray = loose.find(({ catalogueLinkId }) => !ids.includes(catalogueLinkId));
  if (stray) throw damaged(stray, 'there is nothing to say which force it belongs to');
  return {
    ...holder,
    name: nameIn(root.customName) || holder.name,
    id: textOf(root.id),
    system: nameIn(root.gameSystemName),
    currencies,
    limits: costsOf(root, 'costLimits', 'pointsLimit'),
    forces: withLeaders(forcesOf(root, currencies, loose), root),
  };
}
