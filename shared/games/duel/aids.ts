import { tokens, type Aid } from '../../rules/aids';
import { startingSquares, type DuelOptions } from './options';

/** Room for a 28 mm base, and eight still fit along a sheet. */
const SQUARE_MM = 33;

export function duelAids(options: DuelOptions): Aid[] {
  const starts = startingSquares(options);
  const squares = Array.from({ length: options.stripLength }, (_, index) => ({
    label: String(index + 1),
    ...(starts.includes(index + 1) && { note: 'Start' }),
  }));
  return [
    {
      id: 'strip',
      label: 'Duel strip',
      blurb: 'The squares to fight on, with tokens for poison and stun.',
      pieces: [
        { type: 'strip', title: 'Duel', square: SQUARE_MM, squares },
        ...tokens(2, 'Poisoned', '#4f7d1e'),
        ...tokens(2, 'Stunned', '#6b3f94'),
      ],
    },
  ];
}
