import { feet, inches } from '../../../base/lengths';
import { author, ruling } from '../../../rules/reference';
import type { Rule } from '../../../rules/rule-set';
import type { Rulebook } from '../squad';
import { moveTable } from './tables';

const TURN_ORDERS = {
  alternate: 'One side moves, and then the other.',
  flanks: 'Both sides move at once, beginning from opposite flanks. A die decides left or right.',
  orders: 'Both sides write their orders first. These are shown together, and carried out together.',
};

export function turnRules({ period, options }: Rulebook): Rule[] {
  return [
    author(
      'table',
      `Play on a table of between ${feet(5, 4)} and ${feet(8, 5)}. Before you start, name the objective that wins the game.`,
      'The objective',
    ),
    ruling('who-won', 'The players say who took the objective. Sandtable reports what each side lost.'),
    author(
      'day',
      `A day lasts ${options.dayTurns} turns, and a night ${options.nightTurns}.`,
      'Day and night',
    ),
    ruling('night', 'Night changes no rule. A game lasts one day unless you set another length.'),
    author(
      'turn',
      `A turn is movement, fire and melee, in that order. ${TURN_ORDERS[options.turnOrder]}`,
      'The turn',
    ),
    ruling(
      'alternate',
      'When the sides move one after the other, a roll-off decides which moves first throughout the game. Both move, then both fire, then the melees are fought.',
    ),
    author('casualties', 'Figures that are killed come off the table.', 'Casualties'),
    ruling(
      'partial-groups',
      `Where a group of figures or points earns a die, ${{ drop: 'those left over earn nothing', round: 'those left over earn one if they are more than half a group', up: 'any left over earn one more' }[options.partialGroups]}. A unit that fires or fights has at least one die. No die counts for less than 0, and no unit loses more figures than it has.`,
    ),
    ...(period.melee === 'modern'
      ? []
      : [
          ruling(
            'once-back',
            'A unit falls back only once a turn, at its end, by the longest distance that it owes.',
          ),
        ]),
  ];
}

export function movementRules(book: Rulebook): Rule[] {
  const { period, options } = book;
  const moves = {
    ...author('moves', 'Distances are in inches. Hills, woods and marshes are rough ground.', 'Moves'),
    table: moveTable(book),
  };
  const freely = ruling('move-and-fire', 'A unit may both move and fire, unless the table says otherwise.');
  if (period.melee === 'modern') {
    return [
      moves,
      freely,
      ruling(
        'rough',
        'Roads give no bonus. Tanks ignore obstacles, but rough ground slows them. Any rough ground slows the whole of a move. A mortar moves as a machine-gun team, and an observer as infantry.',
      ),
      ruling(
        'obstacles',
        'An anti-tank team that meets an obstacle spends its next turn crossing, and neither moves nor fires.',
      ),
      author('overrun', 'A tank removes any infantry that it drives over in its move.', 'Overrunning'),
      ruling('overrun-teams', 'Teams and observers can be overrun too.'),
    ];
  }
  return [
    moves,
    author('roads', `A road adds ${inches(options.roadBonus)}.`, 'Roads'),
    freely,
    ruling(
      'rough',
      'The road bonus is for a move that is all on the road. For troops that rough ground slows, any of it slows the whole move. The two never apply together.',
    ),
    ...(period.melee === 'chivalry'
      ? [
          author('gallop', 'A horse that gallops must walk in the next turn.', 'Galloping'),
          ruling('full-move', 'For mounted troops, a full move is a trot.'),
        ]
      : []),
  ];
}
