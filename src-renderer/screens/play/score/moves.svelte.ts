import { idsOf, MOVE, moveId, type Move } from '#shared/tracker/scored/moves';
import { useGame } from '../open-game.svelte';

export type Mover = (move: Move) => (() => boolean) | undefined;

/** Gives the function that makes a move, or nothing if the move cannot be made now. */
export function useMoves(live: () => boolean): Mover {
  const game = useGame();
  const open = $derived.by(() => {
    const { prompt } = game.now;
    return live() && prompt?.type === 'choice' && prompt.id === MOVE ? idsOf(prompt) : null;
  });
  return (move) => {
    const id = moveId(move);
    return open?.has(id) ? () => game.act({ type: 'answer', answer: { type: 'option', id } }) : undefined;
  };
}
