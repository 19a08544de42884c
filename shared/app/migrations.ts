import type { JsonObject } from '../base/json';
import type { Keep } from '../records/kept-files';
import { withScore } from './migrations/game-scores';

/**
 * Turns records of one format into those of the next. It is called once with all but the games' parts, and once with
 * the parts of each game. It must use no schema that may change later. It may `keep` files for its records to name.
 */
export type Migration = (records: JsonObject[], keep: Keep) => JsonObject[] | Promise<JsonObject[]>;

/** The first leads from format 1 to format 2. Add to the end, and never edit one that has been released. */
export const MIGRATIONS: readonly Migration[] = [
  // The readers of rosters are loaded only for an old library, so that every other start is quick.
  async (records, keep) => {
    const { withEventRounds } = await import('./migrations/event-rounds');
    const { withRosterTrees } = await import('./migrations/roster-trees');
    return withRosterTrees(withEventRounds(records.map(withScore)), keep);
  },
];

/** The version of the library's format. A library of a higher one is refused untouched. */
export const FORMAT_VERSION = 1 + MIGRATIONS.length;
