import type { Board, Piece } from '../terrain';
import { piece, SMALL_TABLE, twinOf } from './pieces';

export interface SampleLayout {
  id: string;
  name: string;
  blurb: string;
  board: Board;
}

/** A fair table, from what stands at its very centre and what one side has. */
function mirrored(centre: Piece[], half: Piece[]): Board {
  return {
    ...SMALL_TABLE,
    terrain: [...centre, ...half.flatMap((each) => [each, twinOf(each, SMALL_TABLE)])],
  };
}

export const SAMPLE_LAYOUTS: SampleLayout[] = [
  {
    id: 'farmstead',
    name: 'The Farmstead',
    blurb: 'A farmhouse between two walled yards, with an orchard and a barn on each flank.',
    board: mirrored(
      [piece('building', 12, 12, 4.5, 3)],
      [
        piece('wood', 4, 7.5, 6, 4.5, 160),
        piece('building', 20, 7.5, 3.5, 2.5, 15),
        piece('wall', 11, 7.5, 4.5, 0.4),
        piece('wall', 16.5, 12, 3.5, 0.4, 90),
        piece('hedge', 21.5, 12, 4, 0.6),
        piece('hedge', 15.5, 4.5, 3.5, 0.6),
      ],
    ),
  },
  {
    id: 'village',
    name: 'Market Street',
    blurb: 'Houses close together and few long shots. It suits those who like to fight.',
    board: mirrored(
      [piece('building', 12, 12, 1.5, 1.5, 45)],
      [
        piece('building', 3, 8.5, 4, 3),
        piece('building', 8.5, 8, 3.5, 3),
        piece('building', 15.5, 7.5, 4.5, 3),
        piece('building', 21, 9, 3, 2.5, 90),
        piece('wall', 6, 12, 2.5, 0.4, 90),
        piece('hedge', 5.5, 4.5, 5, 0.6),
        piece('wall', 20.5, 5, 4, 0.4),
      ],
    ),
  },
  {
    id: 'downs',
    name: 'The Downs',
    blurb: 'Three hills, and a long view between them.',
    board: mirrored(
      [piece('hill', 12, 12, 7, 4.5, 150)],
      [
        piece('hill', 4.5, 8.5, 6.5, 4.5, 15),
        piece('wood', 19.5, 6.5, 5, 4, 30),
        piece('wall', 11.5, 6, 4, 0.4, 170),
        piece('hedge', 20.5, 11, 4.5, 0.6, 10),
      ],
    ),
  },
  {
    id: 'forest',
    name: 'Woodcutter’s Clearing',
    blurb: 'Soft cover nearly everywhere, round one hut.',
    board: mirrored(
      [piece('building', 12, 12, 3, 2.5, 30)],
      [
        piece('wood', 4, 7, 7, 5.5, 165),
        piece('wood', 12.5, 6, 6, 4, 10),
        piece('wood', 20, 10, 6.5, 5, 60),
        piece('wall', 7.5, 11.5, 2.5, 0.4, 120),
        piece('hedge', 20, 4.5, 4, 0.6, 10),
      ],
    ),
  },
  {
    id: 'bocage',
    name: 'Hedgerows',
    blurb: 'Small fields on both sides of a walled lane. It suits those who like to shoot.',
    board: mirrored(
      [],
      [
        piece('wall', 4, 10.5, 7, 0.4),
        piece('wall', 13, 10.5, 7, 0.4),
        piece('building', 20.5, 9, 4, 3),
        piece('hedge', 4.5, 5, 6, 0.6),
        piece('hedge', 7.5, 7.5, 4.5, 0.6, 90),
        piece('hedge', 13.5, 5.5, 6, 0.6),
        piece('wood', 20.5, 5, 4.5, 3),
      ],
    ),
  },
];
