import type { JsonObject } from '#shared/json';
import { MIGRATIONS } from '#shared/library/migrations';
import type { LibraryRecord } from '#shared/library/records';

/** Records of this format, as the present one has them. */
export function migrate<Stored extends LibraryRecord>(records: Stored[], format: number): Stored[] {
  return MIGRATIONS.slice(format - 1).reduce((old, next) => next(old), records as JsonObject[]) as Stored[];
}
