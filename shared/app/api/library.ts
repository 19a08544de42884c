import { z } from 'zod';
import type { Counts } from '../../backups/counts';
import { takes } from '../../base/endpoint';
import { idSchema } from '../../records/ids';
import type { GamePart, LibraryRecord } from '../../records/records';
import { changeSchema } from '../kinds';

export interface Contents {
  /** How many changes the library has ever accepted. */
  revision: number;
  /** Every record but the games' parts. */
  records: LibraryRecord[];
  /** Why it takes no changes, if it does not. */
  stopped: string | null;
}

export interface Receipt {
  revision: number;
}

export interface CheckReport {
  counts: Counts;
  /** What is wrong, and where. */
  damage: string[];
  /** What a crash left behind, which is no damage. */
  notes: string[];
}

export const libraryApi = {
  'library/read': takes(z.object({})).gives<Contents & { folder: string }>(),
  'library/read-game': takes(z.object({ gameId: idSchema })).gives<GamePart[]>(),
  /**
   * `base` is the revision that the change was made on, and `folder` the library, as they were read. The answer comes
   * once the change is on disk, and its news repeats `id`.
   */
  'library/apply': takes(
    z.object({
      base: z.int().min(0),
      folder: z.string().optional(),
      id: idSchema.optional(),
      change: changeSchema,
    }),
  ).gives<Receipt>(),
  'library/check': takes(z.object({})).gives<CheckReport>(),
};
