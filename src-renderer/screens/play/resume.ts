import { z } from 'zod';
import type { Setting } from '#shared/records/settings';
import type { Library } from '../../library/library';
import { go, href, parseRoute } from '../../navigation/routes';

/** The game that is on screen, or was when the app was last closed. */
export const OPEN_GAME: Setting<string | null> = {
  id: 'open-game',
  schema: z.string().nullable(),
  initial: null,
};

/** A window that opens at no place in particular goes back to the game that was being played. */
export function resumeOpenGame(library: Library): void {
  const game = library.get('game', library.setting(OPEN_GAME) ?? '');
  if (!game || game.result || game.deletedAt || parseRoute(location.hash).screen) return;
  go(href(`play/${game.id}`), { replace: true });
}
