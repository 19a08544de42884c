import { showFixed } from './locale';

/** A chance as a percentage. Only a certainty reads as 0% or 100%. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const rounded = Number((chance * 100).toFixed(decimals));
  if (rounded === 0 && chance > 1e-12) return `<${showFixed(least, decimals)}%`;
  if (rounded === 100 && chance < 1 - 1e-12) return `>${showFixed(100 - least, decimals)}%`;
  return `${showFixed(rounded, decimals)}%`;
}
