import { z } from 'zod';
import type { Instant } from '../../base/clock';
import { takes } from '../../base/endpoint';

export interface About {
  version: string;
  /** The library's. */
  folder: string;
  canAskFolder: boolean;
}

export const appApi = {
  /** Asked by a second launch: brings up a window, and gives the app's address if it has one. */
  'app/show': takes(z.object({ window: z.boolean() })).gives<{ address: string | null }>(),
  /** The bytes of a file that the news announced, or null if another window has taken it. */
  'app/take-file': takes(z.object({ id: z.string() })).gives<Blob | null>(),
  /** The present moment, for clocks. */
  'app/instant': takes(z.object({})).gives<Instant>(),
  'app/about': takes(z.object({})).gives<About>(),
  /**
   * Goes on in another folder: with a copy of this library if `move`, and otherwise with the one there, or a new one.
   * The folder is typed only where the host cannot ask for it.
   */
  'app/change-folder': takes(z.object({ typed: z.string().optional(), move: z.boolean() })).gives<void>(),
};
