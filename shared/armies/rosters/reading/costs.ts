import { showNumber } from '../../../base/locale';
import type { Cost } from '../../../engine/datasheet';
import { isPoints, totalOf } from '../../currencies';
import type { GivenSelection, Holder, Roster, RosterForce } from './roster';
import { flatten } from './tree';

export interface RosterCost {
  name: string;
  /** The total that the roster states, if it does. */
  declared: number | null;
  /** What its parts add up to. */
  counted: number;
  limit: number | null;
}

export interface Pricing {
  totals: RosterCost[];
  /** Points come first. */
  currencies: string[];
  /** What a selection costs without what is inside it. */
  own(selection: GivenSelection): Cost[];
  ofForce(force: RosterForce): Cost[];
}

function sumOf(holders: Holder[], type: string): number {
  return Number(holders.reduce((sum, { costs }) => sum + (costs.get(type) ?? 0), 0).toFixed(4));
}

/** Each selection's cost is for all of its `number`, and is added once. */
export function pricingOf({ costs: declared, currencies, limits, forces }: Roster): Pricing {
  const tops = forces.flatMap(({ selections }) => selections);
  const all = tops.flatMap(flatten);
  const ofForces = (given: RosterForce[], type: string): number =>
    declared.has(type) ? sumOf(given, type) : 0;
  const adds = (holders: Holder[], type: string): boolean =>
    Math.abs(sumOf(holders, type) + ofForces(forces, type) - declared.get(type)!) < 0.01;
  const types = [...currencies.keys()].filter((type) => declared.has(type) || sumOf(all, type) !== 0);
  const rank = (type: string): number => (isPoints(currencies.get(type)!) ? 0 : sumOf(all, type) > 0 ? 1 : 2);
  const ranked = types.toSorted((a, b) => rank(a) - rank(b));
  // Some writers give each parent a cost that holds its children's already. Only the total shows it.
  const inclusive = ranked.slice(0, 1).some((type) => !adds(all, type) && adds(tops, type));
  const rolledUp = new Set(types.filter((type) => inclusive && !adds(all, type)));
  const costs = (valueOf: (type: string) => number): Cost[] =>
    totalOf(ranked.map((type) => ({ name: currencies.get(type)!, value: valueOf(type) }))).filter(
      ({ value }) => value !== 0,
    );
  return {
    totals: types.map((type) => ({
      name: currencies.get(type)!,
      declared: declared.get(type) ?? null,
      counted: sumOf(rolledUp.has(type) ? tops : all, type) + ofForces(forces, type),
      limit: (limits.get(type) ?? 0) > 0 ? limits.get(type)! : null,
    })),
    currencies: [...new Set(ranked.map((type) => currencies.get(type)!))],
    own: (selection) =>
      costs(
        (type) => sumOf([selection], type) - (rolledUp.has(type) ? sumOf(selection.selections, type) : 0),
      ),
    ofForce: (force) => costs((type) => ofForces([force], type)),
  };
}

export const TO_REFRESH = 'Save it again in the program that made it, to bring its total up to date.';

/** A sentence for each currency whose parts do not add up to what the roster states. */
export function staleTotals(costs: readonly RosterCost[]): string[] {
  return costs
    .filter(({ declared, counted }) => declared !== null && Math.abs(declared - counted) >= 0.01)
    .map(
      ({ name, declared, counted }) =>
        `The roster states ${showNumber(declared!)} ${name}, but its parts add up to ${showNumber(counted)}.`,
    );
}

/** "1,410 of 1,500 pts, 6 CP", by the totals that the roster states. */
export function costsInWords(costs: readonly RosterCost[]): string {
  return costs
    .map(({ name, declared, counted, limit }) => ({ name, limit, total: declared ?? counted }))
    .filter(({ total, limit }) => total !== 0 || limit !== null)
    .map(
      ({ name, total, limit }) =>
        `${showNumber(total)}${limit === null ? '' : ` of ${showNumber(limit)}`} ${name}`,
    )
    .join(', ');
}
