import { showFixed } from '#shared/base/locale';

/** A difference with its sign, and with none if it rounds to nothing. */
export function signed(difference: number, decimals = 1): string {
  const size = showFixed(Math.abs(difference), decimals);
  return !/[1-9]/.test(size) ? size : `${difference < 0 ? '−' : '+'}${size}`;
}

/** A smaller difference of two chances is shown as 0.0. */
export const LEAST_SHOWN = 0.0005;

/** A difference of two chances, in percentage points. */
export function shift(difference: number): string {
  return signed(100 * difference);
}
