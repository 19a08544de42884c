import { MIGRATIONS } from '#shared/app/migrations';
import type { JsonObject } from '#shared/base/json';
import type { LibraryRecord } from '#shared/records/records';
import { keptName } from './kept';
import type { State } from './state';

/** Records of a state's format, as the present one has them. The files that this makes go in `made`. */
export async function migrate<Stored extends LibraryRecord>(
  records: Stored[],
  { format, made }: Pick<State, 'format' | 'made'>,
): Promise<Stored[]> {
  async function keep(bytes: Uint8Array, ending: string): Promise<string> {
    const name = keptName(bytes, ending);
    made.set(name, Buffer.from(bytes));
    return name;
  }
  let migrated = records as JsonObject[];
  for (const next of MIGRATIONS.slice(format - 1)) migrated = await next(migrated, keep);
  return migrated as Stored[];
}
