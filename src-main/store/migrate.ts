import { MIGRATIONS } from '#shared/app/migrations';
import type { JsonObject } from '#shared/base/json';
import type { LibraryRecord } from '#shared/records/records';

/** Records of this format, as the present one has them. */
export function migrate<Stored extends LibraryRecord>(records: Stored[], format: number): Stored[] {
  return MIGRATIONS.slice(format - 1).reduce((old, next) => next(old), records as JsonObject[]) as Stored[];
}
