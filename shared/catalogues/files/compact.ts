import { InputError } from '../../base/input-error';
import { quote } from '../../base/words';
import { REMEDIES } from '../../files/limits';
import type { Catalogue, Kind, Part } from './catalogue';
import { conditionsOf, constraintOf, modifiersOf, queryOf } from './compact-logic';
import { isFalse, isTrue, itemsOf, numberOf, textOf, type Written } from './written';

/** The lists that hold parts, in the order in which their parts are kept. */
const PARTS: [list: string, kind: Kind][] = [
  ['selectionEntries', 'entry'],
  ['selectionEntryGroups', 'group'],
  ['entryLinks', 'entry'],
  ['forceEntries', 'force'],
  ['forceEntryLinks', 'force'],
  ['categoryEntries', 'category'],
  ['categoryLinks', 'category'],
  ['profiles', 'profile'],
  ['rules', 'rule'],
  ['infoGroups', 'infoGroup'],
  ['infoLinks', 'infoGroup'],
  ['associations', 'association'],
  ['associationLinks', 'association'],
  ['costTypes', 'currency'],
  ['publications', 'publication'],
];
const SHARED_PARTS = PARTS.map(([list, kind]): [string, Kind] => [
  `shared${list[0]!.toUpperCase()}${list.slice(1)}`,
  kind,
]);

const KNOWN_LISTS = new Set([
  ...PARTS.map(([list]) => list),
  ...'costs constraints modifiers modifierGroups characteristics attributes alias'.split(' '),
  ...'conditions conditionGroups localConditionGroups'.split(' '),
]);
const TEXTS = [
  'targetId',
  'defaultAmount',
  'defaultSelectionEntryId',
  'page',
  'publicationId',
  'typeId',
  'typeName',
] as const;
const FLAGS = ['hidden', 'collective', 'primary'] as const;
const NUMBERS = ['sortIndex', 'step', 'defaultCostLimit'] as const;

function partOf(written: Written, kind: Kind): Part {
  const part: Part = { kind, id: textOf(written.id), name: textOf(written.name) };
  // Costs are kept in plain objects, by the ids of their currencies.
  if (kind === 'currency' && part.id in Object.prototype)
    throw new InputError(`A type of cost cannot have the id ${quote(part.id)}. ${REMEDIES.malformed}`);
  for (const key of TEXTS)
    if (written[key] !== undefined && textOf(written[key])) part[key] = textOf(written[key]);
  for (const key of FLAGS) if (isTrue(written[key])) part[key] = true;
  for (const key of NUMBERS) if (written[key] !== undefined) part[key] = numberOf(written[key]);
  if (kind === 'entry' && !part.targetId) part.type = textOf(written.subType ?? written.type) || 'upgrade';
  if (isFalse(written.import)) part.unexported = true;
  const description = textOf(written.description ?? written.readme);
  if (description) part.description = description;

  // A link's zero overrides its target's price. Any other says nothing.
  const costs = itemsOf(written.costs).filter(({ value }) => part.targetId || numberOf(value));
  if (costs.length > 0)
    part.costs = Object.fromEntries(costs.map(({ typeId, value }) => [textOf(typeId), numberOf(value) ?? 0]));
  if (written.characteristics)
    part.characteristics = itemsOf(written.characteristics).map((one) => [
      textOf(one.typeId),
      textOf(one.name),
      textOf(one),
    ]);
  if (written.constraints) part.constraints = itemsOf(written.constraints).map(constraintOf);
  if (written.modifiers || written.modifierGroups) part.modifiers = modifiersOf(written);
  if (kind === 'association' && !part.targetId) {
    const [min, max] = [numberOf(written.min) ?? 0, numberOf(written.max)];
    part.reach = {
      ...queryOf(written),
      min,
      max,
      joins: written.action === 'group',
      when: conditionsOf(written),
    };
  }
  const parts = partsOf(written, PARTS);
  if (parts.length > 0) part.parts = parts;
  for (const key in written)
    if (!KNOWN_LISTS.has(key) && itemsOf(written[key]).length > 0) (part.unknown ??= []).push(key);
  return part;
}

function partsOf(written: Written, lists: [string, Kind][]): Part[] {
  const parts: Part[] = [];
  for (const [list, kind] of lists)
    if (written[list]) for (const item of itemsOf(written[list])) parts.push(partOf(item, kind));
  return parts;
}

export function compact(written: Written, isSystem: boolean): Catalogue {
  return {
    id: textOf(written.id),
    name: textOf(written.name).trim(),
    revision: numberOf(written.revision) ?? 0,
    gameId: textOf(isSystem ? written.id : written.gameSystemId),
    kind: isSystem ? 'system' : isTrue(written.library) ? 'library' : 'faction',
    imports: itemsOf(written.catalogueLinks).map((link) => ({
      id: textOf(link.targetId),
      name: textOf(link.name).trim() || textOf(link.targetId),
      roots: isTrue(link.importRootEntries),
    })),
    parts: partsOf(written, PARTS),
    shared: partsOf(written, SHARED_PARTS),
  };
}
