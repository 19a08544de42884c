import { z } from 'zod';
import type { Setting } from '#shared/library/settings';

/** The game that was on screen when the app was last closed, and that it opens on. */
export const OPEN_GAME: Setting<string | null> = { id: 'open-game', schema: z.string().nullable(), initial: null };
