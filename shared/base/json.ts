import { z } from 'zod';

export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export const jsonObjectSchema: z.ZodType<JsonObject> = z.record(z.string(), z.json());

/** A deep copy. It is several times as fast as `structuredClone`, and also accepts Svelte's proxies. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) result[key] = copy(result[key]);
  return result;
}

/** Deep equality, in which the order of keys does not matter. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => same(value, (b as Record<string, unknown>)[key]))
  );
}
