import { z } from 'zod';
import { takes } from './endpoint';

export const appApi = {
  /** Asked by a second launch: brings up a window, and gives the app's address if it has one. */
  'app/show': takes(z.object({ window: z.boolean() })).gives<{ address: string | null }>(),
  /** The bytes of a file that the news announced, or null if another window has taken it. */
  'app/take-file': takes(z.object({ id: z.string() })).gives<Blob | null>(),
};
