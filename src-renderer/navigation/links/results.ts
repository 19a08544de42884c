import { href } from '../routes';

/** `open` is the id of the result to correct, or `new` to log one. */
export function resultsLink(open?: string): string {
  return href('play/results', { open });
}

export function playerLink(playerId?: string): string {
  return href(playerId ? `play/players/${playerId}` : 'play/players');
}
