import { showNumber } from '../base/locale';
import type { Cost } from '../engine/datasheet';
import type { Unit } from '../engine/setup';

export function isPoints(currency: string): boolean {
  return /^(pts?|points?|point\(s\))\.?$/i.test(currency.trim());
}

/** A cost in points, or else in its first currency. */
export function pointsIn(costs: readonly Cost[]): number {
  return (costs.find(({ name }) => isPoints(name)) ?? costs[0])?.value ?? 0;
}

export function costIn(costs: readonly Cost[], currency: string): number {
  return costs.reduce((sum, { name, value }) => sum + (name === currency ? value : 0), 0);
}

/** One total for each currency, in the order in which they first come. */
export function totalOf(costs: readonly Cost[]): Cost[] {
  return [...new Set(costs.map(({ name }) => name))].map((name) => ({
    name,
    value: Number(costIn(costs, name).toFixed(4)) || 0,
  }));
}

export function timesOver(costs: readonly Cost[], times: number): Cost[] {
  return costs.map(({ name, value }) => ({ name, value: value * times }));
}

/** What some units' datasheets come to. */
export function costsOf(units: readonly Unit[]): Cost[] {
  return totalOf(units.flatMap(({ datasheet }) => datasheet?.costs ?? []));
}

/** "85 pts, 4 PL", or nothing for what is free. */
export function priceInWords(costs: readonly Cost[]): string {
  return totalOf(costs)
    .filter(({ value }) => value !== 0)
    .map(({ name, value }) => `${showNumber(value, { maximumFractionDigits: 2 })} ${name}`)
    .join(', ');
}
