import type { SoloSet } from '../records';
import { deck, factor, situation, table, temper, troops } from './writing';

const SORTS = ['Fighter', 'Shooter', 'Brawler', 'Leader'];

/** Low totals are timid and high ones bold. The middle row is what a sound fighter would do. */
const REACTIONS = [
  table(
    'No enemy in sight',
    '2D6',
    [
      ['2 or less', 'Stay put. [Nerves]'],
      ['3-4', 'Get into the nearest cover, and watch.'],
      [
        '5-6',
        'Move up beside the nearest friend.',
        'Move to the nearest place that overlooks the objective.',
        '',
        'Move to where most friends are within a move.',
      ],
      [
        '7-9',
        'Move towards the objective, or else the nearest enemy, and end in cover.',
        'Move to where an enemy can be seen from cover.',
        'Run towards the nearest enemy, keeping out of sight.',
        'Follow the leading friend, from cover to cover.',
      ],
      [
        '10-11',
        'Run for the objective by the shortest way.',
        'Climb to the highest place in reach.',
        'Run at the nearest enemy by the shortest way.',
      ],
      ['12+', 'Move towards the nearest enemy. [Daring]'],
    ],
    SORTS,
  ),
  table(
    'Enemy in sight, out of range',
    '2D6',
    [
      ['2 or less', 'Get out of sight. [Nerves]'],
      ['3-4', 'Fall back to cover, near a friend.'],
      [
        '5-6',
        'Take the nearest cover, and wait for the enemy to come.',
        '',
        'Move closer only if it can stay out of sight.',
      ],
      [
        '7-9',
        'Advance to the next cover on the way to the nearest enemy.',
        'Move just into range, in cover if there is any, and shoot if it may.',
        'Run at the nearest enemy, by way of cover.',
        'Advance, keeping a friend between itself and the enemy.',
      ],
      [
        '10-11',
        'Work round the nearest enemy, to the side where its cover is no help.',
        '',
        'Run straight at the nearest enemy.',
      ],
      [
        '12+',
        'Run straight at the nearest enemy. [Daring]',
        'Move into range, and shoot if it may. [Daring]',
      ],
    ],
    SORTS,
  ),
  table(
    'Enemy in range',
    '2D6',
    [
      ['2 or less', 'Run out of sight. [Nerves]'],
      ['3-4', 'Shoot if it can, and then fall back to cover.', '', 'Get out of sight.'],
      [
        '5-6',
        'Get into cover, and shoot at the nearest enemy if it can.',
        '',
        'Move to the cover that is nearest the enemy.',
      ],
      [
        '7-9',
        'Shoot at the easiest target. With nothing to shoot with, close in by way of cover.',
        'Stay still, and shoot at the easiest target as often as it may.',
        'Run at the nearest enemy.',
        'Shoot at the enemy that most threatens a friend, or else close on it.',
      ],
      [
        '10-11',
        'Close on the enemy that is worst hurt, shooting if it can.',
        'Shoot at the most dangerous enemy in range.',
        'Run at the enemy that is worst hurt.',
      ],
      ['12+', 'Go for the most dangerous enemy in sight, with all that it has. [Daring]'],
    ],
    SORTS,
  ),
  table(
    'Enemy within a charge',
    '2D6',
    [
      ['2 or less', 'Run a full move away. [Nerves]'],
      ['3-4', 'Back away out of reach, and shoot if it can.', '', 'Back away to the nearest friend.'],
      [
        '5-6',
        'Stand in the best cover at hand, and shoot if it can.',
        'Shoot, and then back away out of reach.',
        'Charge if the enemy is hurt or alone. If not, wait in cover.',
      ],
      [
        '7-8',
        'Charge if it fights better than it shoots. If not, shoot.',
        'Shoot at the nearest enemy.',
        'Charge the nearest enemy.',
        'Charge an enemy that a friend is fighting. With none, shoot or stand.',
      ],
      ['9-11', 'Charge the weakest enemy in reach.', 'Step to where the enemy has no cover, and shoot.'],
      ['12+', 'Charge the most dangerous enemy in reach. [Daring]', 'Shoot at point-blank range. [Daring]'],
    ],
    SORTS,
  ),
  table(
    'In melee',
    '2D6',
    [
      ['2 or less', 'Break away and run, whatever it costs. [Nerves]'],
      ['3-5', 'Break away if that is safe. If not, fight.', 'Break away, and shoot if it may.', 'Fight.'],
      ['6-9', 'Fight the weakest enemy in contact.', 'Break away if that is safe. If not, fight.'],
      ['10-11', 'Fight with all that it has, and go on to the next enemy if it wins.'],
      ['12+', 'Fight with all that it has. [Daring]'],
    ],
    SORTS,
  ),
];

export const SKIRMISHES: SoloSet = {
  id: 'sandtable-skirmishes',
  name: 'Skirmishes',
  text: 'Sandtable’s own opponent for a handful of figures or squads, in any setting. Where an order can be carried out in two ways, take the one that is worse for you. Where the rules forbid it, do the nearest thing that they allow.',
  tables: [
    ...REACTIONS,
    table('Nerves', 'D6', [
      ['1', 'It has had enough, and makes for its own edge until a friend is within a move.'],
      ['2', 'It shoots at the nearest cover, whether or not anyone is there.'],
      ['3', 'It calls for help. The nearest friend comes to it next.'],
      ['4', 'It blunders [D3] inches in some [direction].'],
      ['5', 'It lies low, and does nothing next time unless it is attacked.'],
      ['6', 'It was a ruse. Next time it attacks the nearest enemy, with no roll for its order.'],
    ]),
    table('Daring', 'D6', [
      ['1', 'It shouts, and the nearest friend goes for the same enemy.'],
      ['2', 'It knows a short cut. Its next move may be [D3] inches longer.'],
      ['3', 'It bears a grudge, and hunts this enemy until one of them falls.'],
      ['4', 'It is drawing your eye. The friend nearest the objective runs for it next.'],
      ['5', 'It ends in the open, and dares you to shoot.'],
      ['6', 'Luck takes a hand. [Twists]'],
    ]),
    table('Direction', 'D6', [
      ['1', 'Towards your edge.'],
      ['2', 'Towards its own edge.'],
      ['3', 'To its left.'],
      ['4', 'To its right.'],
      ['5', 'Towards the objective.'],
      ['6', 'Towards the nearest cover.'],
    ]),
    table('What they came for', 'D6', [
      ['1', 'To hold the building or the cover that is nearest the middle.'],
      ['2', 'To get half their number off your edge.'],
      ['3', 'To bring down your leader.'],
      ['4', 'To fetch something from the middle, and carry it home.'],
      ['5', 'To lie in wait for [D3] rounds, and then rush you together.'],
      ['6', 'To drive you off the table.'],
    ]),
    table('Where a marker starts', 'D6', [
      ['1-2', 'In cover, on the left of its own half.'],
      ['3-4', 'In cover, on the right of its own half.'],
      ['5', 'In the cover that is nearest the objective.'],
      ['6', 'On the highest place in its own half.'],
    ]),
  ],
  decks: [
    deck('Twists', [
      [4, 'All quiet', 'Nothing happens.'],
      [1, 'A jam', 'The next figure to shoot, of either side, must spend its action on its weapon instead.'],
      [1, 'Loose footing', 'The next figure to run or climb goes only half as far.'],
      [1, 'A noise', 'Every hidden marker moves [D6] inches towards your nearest figure.'],
      [1, 'A glint', 'Spot the nearest hidden marker.'],
      [1, 'Second wind', 'The enemy that is worst hurt recovers a wound.'],
      [1, 'Only a scratch', 'Your figure that is worst hurt recovers a wound.'],
      [1, 'A back way', 'The rearmost enemy moves to any cover in its own half.'],
      [1, 'Drifting smoke', 'Nothing is seen across the middle of the table until the round ends.'],
      [
        1,
        'A bystander',
        'Someone wanders in at the middle, and blocks sight. Each round they go in some [direction].',
      ],
      [1, 'The light fails', 'Nothing is seen beyond 12 inches until the round ends.'],
    ]),
  ],
  tempers: [
    temper('Craven', -2, 'Would rather be somewhere else, and fights only from cover.'),
    temper('Wary', -1, 'Lets you come to them.'),
    temper('Professional', 0, 'Keeps to the job, and takes no risk without a reason.'),
    temper('Sly', 0, 'Given the choice, picks on whoever is alone.'),
    temper('Eager', 1, 'Wants the first blow.'),
    temper('Savage', 2, 'Wants it hand to hand.'),
  ],
  troops: [
    troops('Fighter', ''),
    troops(
      'Shooter',
      'sniper, marksman, sharpshooter, archer, bowman, crossbow, gunner, rifle, musket, slinger, heavy weapon',
    ),
    troops(
      'Brawler',
      'brute, brawler, berserk, beast, hound, wolf, ogre, troll, sword, axe, assault, monster',
    ),
    troops('Leader', 'leader, captain, sergeant, chief, boss, officer, commander, hero, character'),
  ],
  situations: [
    situation('No enemy in sight'),
    situation('Enemy in sight, out of range'),
    situation('Enemy in range'),
    situation('Enemy within a charge'),
    situation('In melee', 'melee with, in melee'),
  ],
  factors: [
    factor('The nearest enemy is hurt or alone', 2),
    factor('It is outnumbered here', -1),
    factor('It holds cover or an objective', -1),
    factor('It is hurt', -1, 'unit', 20),
    factor('It is badly hurt', -1, 'unit', 60),
    factor('Its side has lost half', -1, 'army', 50),
    factor('Your side has lost half', 1, 'enemy', 50),
  ],
};
