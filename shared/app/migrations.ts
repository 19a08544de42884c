import type { JsonObject } from '../base/json';

/**
 * Turns records of one format into those of the next. It is called once with all but the games' parts, and once with
 * the parts of each game. It must use no schema or function that may change later.
 */
export type Migration = (records: JsonObject[]) => JsonObject[];

/** The first leads from format 1 to format 2. Add to the end, and never edit one that has been released. */
export const MIGRATIONS: readonly Migration[] = [(records) => records];

/** The version of the library's format. A library of a higher one is refused untouched. */
export const FORMAT_VERSION = 1 + MIGRATIONS.length;
