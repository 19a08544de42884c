import { pointsIn } from '../../../armies/currencies';
import type { Field } from '../../../base/fields';
import { showNumber } from '../../../base/locale';
import { nameOf } from '../../../base/names';
import type { Force, Unit } from '../../../engine/setup';
import type { Assessment, Figures, Warning } from '../../../rules/rule-set';
import { several } from '../../../rules/wording';
import { byId, type Definition, type Part } from '../definition';
import { modelIn, modelOf } from '../model';
import { hasPoints, pricesOf, sum } from './profile';

export function armyTraits(definition: Definition): Field[] {
  if (!hasPoints(definition) && !definition.system && definition.pointsLimit === 0) return [];
  const meaning = '0 for no limit.';
  return [
    {
      id: 'points',
      label: 'Points limit',
      meaning,
      type: 'number',
      initial: definition.pointsLimit,
      min: 0,
      max: 99_999_999,
    },
  ];
}

/** What the members that have no datasheet cost, by the rule set's formula. */
export function formulaCosts(definition: Definition, members: readonly Figures[]): number[] {
  return members
    .filter(({ datasheet }) => !datasheet && hasPoints(definition))
    .map(
      ({ stats, count }) =>
        count * sum(pricesOf(definition, modelOf(definition, stats)).map(({ cost }) => cost)),
    );
}

/** Null where nothing in them has a price. */
export function costOf(definition: Definition, units: readonly Unit[]): number | null {
  const costs = units.flatMap(({ members, datasheet }) => [
    ...(datasheet?.costs.length ? [pointsIn(datasheet.costs)] : []),
    ...formulaCosts(definition, members),
  ]);
  return costs.length > 0 ? Number(sum(costs).toFixed(2)) : null;
}

const sizeOf = ({ members }: Unit): number => sum(members.map(({ count }) => count));

/** "A unit has 5 to 10 figures". */
export function limitInWords(
  { specials, shape }: Definition,
  { of, special, min, max }: Part<'limit'>,
): string {
  const noun = shape === 'units' && (of === 'units' || of === 'bearers') ? 'unit' : 'figure';
  const range = `${min === max ? 'exactly' : min === 0 ? 'at most' : `${min} to`} ${several(max, noun)}`;
  const bearing = of === 'bearers' ? ` with ${nameOf(byId(specials, special) ?? { name: '' })}` : '';
  return `${of === 'unit-size' ? 'A unit' : 'An army'} has ${range}${bearing}`;
}

function breach(definition: Definition, limit: Part<'limit'>, count: number): Warning[] {
  if (count >= limit.min && count <= limit.max) return [];
  const remedy = count < limit.min ? `Add ${limit.min - count}` : `Remove ${count - limit.max}`;
  return [
    {
      level: 'illegal',
      rule: `limit-${limit.id}`,
      text: `${limitInWords(definition, limit)}, and this has ${count}. ${remedy}.`,
    },
  ];
}

export function assessUnit(definition: Definition, unit: Unit): Assessment {
  const isSetting = unit.datasheet !== undefined && sizeOf(unit) === 0;
  const limits = definition.limits.filter(
    ({ of }) => of === 'unit-size' && definition.shape === 'units' && !isSetting,
  );
  const warnings = limits.flatMap((limit) => breach(definition, limit, sizeOf(unit)));
  return { cost: costOf(definition, [unit]), budget: null, working: [], warnings };
}

function countFor(definition: Definition, { of, special }: Part<'limit'>, units: readonly Unit[]): number {
  const bears = (unit: Unit, member: number): boolean =>
    of !== 'bearers' || byId(modelIn(definition, unit, member).specials, special) !== undefined;
  const counted = units.map((unit) =>
    sum(unit.members.map(({ count }, at) => (bears(unit, at) ? count : 0))),
  );
  return of === 'models' || definition.shape === 'figures' ? sum(counted) : counted.filter(Boolean).length;
}

export function assessArmy(definition: Definition, { units, armyRules = [], traits }: Force): Assessment {
  const paidFor = [...armyRules.filter((each) => costOf(definition, [each])), ...units];
  const cost = costOf(definition, paidFor) ?? (hasPoints(definition) ? 0 : null);
  const limit = typeof traits.points === 'number' ? traits.points : definition.pointsLimit;
  const budget = cost !== null && limit > 0 ? limit : null;
  const warnings = definition.limits
    .filter(({ of, special }) => (of === 'bearers' ? byId(definition.specials, special) : of !== 'unit-size'))
    .flatMap((each) => breach(definition, each, countFor(definition, each, units)));
  if (budget !== null && cost! > budget) {
    const text = `It costs ${several(cost! - budget, 'point')} more than its limit of ${showNumber(budget)}. Take something out, or raise the limit.`;
    warnings.push({ level: 'illegal', rule: 'points', text });
  }
  const working =
    cost === null ? [] : paidFor.map((unit) => `${unit.name}: ${costOf(definition, [unit]) ?? 0}`);
  return { cost, budget, working, warnings };
}
