import type { Side } from '../rules/one-on-one';
import type { Bout, Pair } from './model';

export function winnerByScore([first, second]: Pair<number>): Side | null {
  return first === second ? null : first > second ? 0 : 1;
}

/** A bout's result where no score accounts for it, so that a new score must not change it. Null is a draw. */
export function resultByHand({ outcome, fights }: Bout): Side | null | undefined {
  const last = fights.at(-1);
  if (!outcome || !last || outcome.by === 'walkover') return undefined;
  return last.score && winnerByScore(last.score) === last.winner ? undefined : last.winner;
}
