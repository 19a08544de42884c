export const FIRST_RATING = 1500;

/** The most that one fight can move a rating. */
const STAKE = 32;

export const RATING_METHOD =
  `Elo: all start at ${FIRST_RATING}. A fight moves a rating by ${STAKE} × (score − expected), where a win scores 1 and ` +
  'a draw ½, and expected is 1 ÷ (1 + 10^((theirs − own) ÷ 400)). A unit is rated against the army that it faced.';

/** The score is 1 for a win, a half for a draw and 0 for a loss. */
export function ratingAfter(own: number, theirs: number, score: number): number {
  return own + STAKE * (score - 1 / (1 + 10 ** ((theirs - own) / 400)));
}
