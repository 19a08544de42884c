import { isPoints } from '../../../games/home-made/free-form';
import { flatten, type Holder, type Roster, type RosterForce, type Selection } from './roster';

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
  /** What some top-level selections cost in all, with a force's own costs if one is given. Points come first. */
  of(selections: Selection[], force?: RosterForce): { name: string; value: number }[];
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
  const costOf = (selections: Selection[], given: RosterForce[], type: string): number =>
    sumOf(rolledUp.has(type) ? selections : selections.flatMap(flatten), type) + ofForces(given, type);
  return {
    totals: types.map((type) => ({
      name: currencies.get(type)!,
      declared: declared.get(type) ?? null,
      counted: costOf(tops, forces, type),
      limit: (limits.get(type) ?? 0) > 0 ? limits.get(type)! : null,
    })),
    of: (selections, force) =>
      ranked.map((type) => ({
        name: currencies.get(type)!,
        value: costOf(selections, force ? [force] : [], type),
      })),
  };
}

export function costWarnings(costs: readonly RosterCost[]): string[] {
  return costs
    .filter(({ declared, counted }) => declared !== null && Math.abs(declared - counted) >= 0.01)
    .map(
      ({ name, declared, counted }) =>
        `The roster states ${declared} ${name}, but its parts add up to ${counted}. ` +
        'Save it again in the program that made it, to bring its total up to date.',
    );
}

/** "1410 of 1500 pts, 6 CP", by the totals that the roster states. */
export function costsInWords(costs: readonly RosterCost[]): string {
  return costs
    .map(({ name, declared, counted, limit }) => ({ name, limit, total: declared ?? counted }))
    .filter(({ total, limit }) => total !== 0 || limit !== null)
    .map(({ name, total, limit }) => `${total}${limit === null ? '' : ` of ${limit}`} ${name}`)
    .join(', ');
}
