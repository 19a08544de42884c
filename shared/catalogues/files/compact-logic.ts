import type { Change, Comparison, Condition, Constraint, Query, Repeat, StoredModifier } from './catalogue';
import { isFalse, isTrue, itemsOf, numberOf, textOf, type Written } from './written';

const QUERY_FLAGS = [
  'percentValue',
  'includeChildSelections',
  'includeChildForces',
  'traverseAssociationGroup',
] as const;

export function queryOf(written: Written): Query {
  const query: Query = {
    field: textOf(written.field) || 'selections',
    scope: textOf(written.scope) || 'parent',
    value: numberOf(written.value) ?? 0,
  };
  const childId = textOf(written.childId);
  if (childId && childId !== 'any') query.childId = childId;
  for (const flag of QUERY_FLAGS) if (isTrue(written[flag])) query[flag] = true;
  return query;
}

function comparisonOf(written: Written): Comparison {
  // Authors mark the condition that tells the two programs apart, and we follow New Recruit.
  const always = /^app: ?NewRecruit$/i.test(textOf(written.comment).trim());
  const comparison: Comparison = Object.assign(queryOf(written), {
    type: always ? 'always' : textOf(written.type),
  });
  if (isTrue(written.queryFromSelf)) comparison.queryFromSelf = true;
  return comparison;
}

export function conditionsOf(written: Written): Condition[] {
  return [
    ...itemsOf(written.conditions).map(comparisonOf),
    ...itemsOf(written.conditionGroups).map((group) => ({
      type: textOf(group.type) || 'and',
      members: conditionsOf(group),
      min: numberOf(group.min),
      max: numberOf(group.max),
      ...((itemsOf(group.repeats).length > 0 || !!numberOf(group.repeats)) && { repeating: true as const }),
    })),
    ...itemsOf(written.localConditionGroups).map((group) => ({
      ...comparisonOf(group),
      where: conditionsOf(group),
      repeats: numberOf(group.repeats),
    })),
  ];
}

function repeatOf(written: Written): Repeat {
  const repeat: Repeat = Object.assign(queryOf(written), { repeats: numberOf(written.repeats) ?? 1 });
  if (isTrue(written.roundUp)) repeat.roundUp = true;
  return repeat;
}

function changeOf(written: Written): Change {
  const change: Change = { type: textOf(written.type), field: textOf(written.field) };
  for (const key of ['value', 'arg', 'scope', 'affects', 'skipIfPresent'] as const)
    if (textOf(written[key])) change[key] = textOf(written[key]);
  if (written.join !== undefined) change.join = textOf(written.join);
  if (numberOf(written.position)) change.position = numberOf(written.position);
  return change;
}

function withConditions(modifier: StoredModifier, written: Written): StoredModifier {
  const [when, repeats] = [conditionsOf(written), itemsOf(written.repeats).map(repeatOf)];
  if (when.length > 0) modifier.when = when;
  if (repeats.length > 0) modifier.repeats = repeats;
  return modifier;
}

export function modifiersOf(written: Written): StoredModifier[] {
  return [
    ...itemsOf(written.modifiers).map((modifier) => withConditions(changeOf(modifier), modifier)),
    ...itemsOf(written.modifierGroups).map((group) => withConditions({ members: modifiersOf(group) }, group)),
  ];
}

export function constraintOf(written: Written): Constraint {
  const constraint: Constraint = Object.assign(queryOf(written), {
    id: textOf(written.id),
    type: textOf(written.type),
  });
  if (isFalse(written.shared)) constraint.perLink = true;
  if (isTrue(written.automatic)) constraint.automatic = true;
  if (isTrue(written.negative)) constraint.negative = true;
  if (textOf(written.message)) constraint.message = textOf(written.message);
  return constraint;
}
