import type { Field } from '../../../base/fields';
import { nameOf } from '../../../base/names';
import type { Force, Member, Unit } from '../../../engine/setup';
import type { Assessment, Warning } from '../../../rules/rule-set';
import { several } from '../../../rules/wording';
import { byId, type Definition, type Part } from '../definition';
import { pointsIn } from '../free-form';
import { modelOf } from '../model';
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

/** Null where nothing in it has a price. */
export function costOf(
  definition: Definition,
  members: readonly Pick<Member, 'stats' | 'count'>[],
): number | null {
  const costs = members.flatMap(({ stats, count }) => {
    const model = modelOf(definition, stats);
    if (model.free) return model.free.costs.length > 0 ? [pointsIn(model.free)] : [];
    return hasPoints(definition) ? [count * sum(pricesOf(definition, model).map(({ cost }) => cost))] : [];
  });
  return costs.length > 0 ? Number(sum(costs).toFixed(2)) : null;
}

const sizeOf = ({ members }: Unit): number => sum(members.map(({ count }) => count));

/** "A unit has 5 to 10 models". */
export function limitInWords(
  { specials, shape }: Definition,
  { of, special, min, max }: Part<'limit'>,
): string {
  const noun = shape === 'figures' ? 'figure' : of === 'units' || of === 'bearers' ? 'unit' : 'model';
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
  const limits = definition.limits.filter(({ of }) => of === 'unit-size' && definition.shape === 'units');
  const warnings = limits.flatMap((limit) => breach(definition, limit, sizeOf(unit)));
  return { cost: costOf(definition, unit.members), budget: null, working: [], warnings };
}

function countFor(definition: Definition, { of, special }: Part<'limit'>, units: readonly Unit[]): number {
  const bears = ({ stats, count }: Member): boolean =>
    count > 0 && (of !== 'bearers' || byId(modelOf(definition, stats).specials, special) !== undefined);
  const counted = units.map(({ members }) => sum(members.filter(bears).map(({ count }) => count)));
  return of === 'models' || definition.shape === 'figures' ? sum(counted) : counted.filter(Boolean).length;
}

export function assessArmy(definition: Definition, { units, traits }: Force): Assessment {
  const cost =
    costOf(
      definition,
      units.flatMap(({ members }) => members),
    ) ?? (hasPoints(definition) ? 0 : null);
  const limit = typeof traits.points === 'number' ? traits.points : definition.pointsLimit;
  const budget = cost !== null && limit > 0 ? limit : null;
  const warnings = definition.limits
    .filter(({ of, special }) => (of === 'bearers' ? byId(definition.specials, special) : of !== 'unit-size'))
    .flatMap((each) => breach(definition, each, countFor(definition, each, units)));
  if (budget !== null && cost! > budget) {
    const text = `It costs ${several(cost! - budget, 'point')} more than its limit of ${budget}. Take something out, or raise the limit.`;
    warnings.push({ level: 'illegal', rule: 'points', text });
  }
  const working =
    cost === null ? [] : units.map((unit) => `${unit.name}: ${costOf(definition, unit.members) ?? 0}`);
  return { cost, budget, working, warnings };
}
