import type { Call } from '#shared/app/api/client';
import { InputError } from '#shared/base/input-error';
import type { GamePart } from '#shared/records/records';

/** A game's parts, or none if its file is damaged, for work that must go on regardless. */
export function partsUnlessDamaged(call: Call, gameId: string): Promise<GamePart[]> {
  return call('library/read-game', { gameId }).catch((error: unknown) => {
    if (error instanceof InputError) return [];
    throw error;
  });
}
