import { isAlive, type SkirmashSetup, type SkirmashState } from '#shared/games/skirmash/state';
import { OBSTRUCTIONS } from '#shared/games/skirmash/table/previews';
import { obstructionIn, sceneOf } from '#shared/games/skirmash/table/scene';
import { handFor, type Hand } from '../../parts/table/hand.svelte';
import type { OpenGame } from '../../screens/play/open-game.svelte';
import { tokensOf } from './tokens';

/** Moves any living figure to wherever it can stand, for no actions. The log has it as a correction. */
export function umpiresHand(game: OpenGame): Hand {
  const state = (): SkirmashState => game.now.state as SkirmashState;
  const setup = (): SkirmashSetup => game.now.setup as SkirmashSetup;

  return handFor({
    tokens: () =>
      tokensOf(setup(), state().places!).filter(({ id }) => isAlive(state().figures[id]!, setup().options)),
    refusal(id, at) {
      const obstruction = obstructionIn(sceneOf(state(), setup(), id), at);
      return obstruction && OBSTRUCTIONS[obstruction];
    },
    put(id, at) {
      const from = state().places![id]!;
      const values = (['x', 'y'] as const)
        .filter((axis) => from[axis] !== at[axis])
        .map((axis) => ({ path: ['places', id, axis], from: from[axis], to: at[axis] }));
      if (values.length > 0) game.act({ type: 'correction', values });
    },
  });
}
