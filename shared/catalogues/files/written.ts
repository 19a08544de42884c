// Values as they are written in game data and rosters, where a flag or a number may be a string, and a list is not promised.

/** An element, in the shape of New Recruit's JSON. */
export type Written = Record<string, unknown>;

export function isWritten(value: unknown): value is Written {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function itemsOf(value: unknown): Written[] {
  return Array.isArray(value) ? value.filter(isWritten) : [];
}

export function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (isWritten(value)) return textOf(value.$text);
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

/** No cost or limit is larger, and no sum of a list's worth of these overflows. */
export const LARGEST = 1e15;

export function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'number' ? value : textOf(value).trim() ? Number(textOf(value)) : NaN;
  return Number.isFinite(number) ? Math.min(Math.max(number, -LARGEST), LARGEST) : undefined;
}

export function isTrue(value: unknown): boolean {
  return value === true || value === 'true';
}

export function isFalse(value: unknown): boolean {
  return value === false || value === 'false';
}
