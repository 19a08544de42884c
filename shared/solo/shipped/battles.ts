import type { SoloSet } from '../records';
import { deck, factor, situation, table, temper, troops } from './writing';

const ARMS = ['Foot', 'Horse', 'Guns', 'Skirmishers'];

/** Low totals are timid and high ones bold. The middle row is what a sound officer would do. */
const REACTIONS = [
  table('No enemy in sight', '2D6', [
    ['2 or less', 'The order has gone astray. [Confusion]'],
    ['3-4', 'Halt, and face the way that the enemy is expected.', '', 'Deploy here, facing the way that the enemy is expected.'],
    ['5-6', 'Advance half a move, keeping level with the nearest friends.', 'Walk to the nearer flank of the army.', 'Follow the nearest foot.', 'Move to the nearest cover ahead.'],
    ['7-9', 'Advance a full move towards the objective, or else the enemy’s centre.', 'Ride to where the enemy can be seen.', 'Move to the nearest place with a clear field of fire.', 'Move ahead of the army, from cover to cover.'],
    ['10-11', 'March at best speed for the objective, by road if there is one.', 'Ride wide, round the [Flank].', 'Hurry to the nearest high ground ahead.', 'Run for the cover that is nearest the objective.'],
    ['12+', 'Advance a full move, and see what its officer has thought of. [Inspiration]'],
  ], ARMS),
  table('Enemy in sight, out of range', '2D6', [
    ['2 or less', 'Halt. [Confusion]'],
    ['3-4', 'Fall back to the nearest cover or friends.', 'Retire behind the nearest foot.', 'Move back to the nearest foot.', 'Fall back to the nearest cover.'],
    ['5-6', 'Halt in the best position within half a move, facing the enemy.', 'Keep level with the nearest foot, on its open flank.', 'Deploy here, and wait for the enemy to come into range.', 'Take the nearest cover, and wait.'],
    ['7-9', 'Advance on the nearest enemy, in line with the nearest friends.', 'Advance towards the nearest enemy’s flank, staying out of its range.', 'Move up until the nearest enemy is in range.', 'Advance to the edge of range, in cover if there is any.'],
    ['10-11', 'Advance a full move on the weakest enemy in sight, without waiting for friends.', 'Ride straight at the weakest enemy in sight.', 'Move up to half range, beside the leading foot.', 'Work round the nearest enemy’s flank.'],
    ['12+', 'Advance a full move. [Inspiration]'],
  ], ARMS),
  table('Enemy in range', '2D6', [
    ['2 or less', 'Fall back a full move. [Confusion]'],
    ['3-4', 'Give ground half a move, facing the enemy, and fire if it may.', 'Retire out of range.', 'Pull back to the nearest foot.', 'Fall back out of range.'],
    ['5-6', 'Stand, and fire at the nearest enemy. With nothing to shoot with, get into cover.', 'Move to the nearest place that is out of the line of fire.', 'Fire at the nearest enemy.', 'Fire at the nearest enemy, and fall back if it may.'],
    ['7-8', 'Fire at the enemy that most threatens it. With nothing to shoot with, advance.', 'Move to within a charge of the nearest enemy’s flank.', 'Fire at the largest enemy unit in range.', 'Fire at the nearest enemy from the best cover in reach.'],
    ['9-11', 'Close on the nearest enemy, and fire if it may.', 'Ride at the weakest enemy in range, to charge next turn.', 'Fire at the enemy that its friends are about to attack.', 'Close to short range, and fire.'],
    ['12+', 'Press on at the nearest enemy at full speed. [Inspiration]', '', 'Fire at the enemy that has lost most. [Inspiration]'],
  ], ARMS),
  table('Enemy within a charge', '2D6', [
    ['2 or less', 'Turn, and retreat a full move. [Confusion]', '', 'The crew leave the guns, and run to the nearest friends.'],
    ['3-4', 'Give ground a full move, facing the enemy.', 'Retire a full move, and turn to face.', 'Pull back, if there is time. If not, fire.', 'Run behind the nearest formed friends.'],
    ['5-6', 'Stand, fire if it can, and receive the charge.', 'Charge an enemy’s flank or rear if one is open. If not, draw off out of its reach.', 'Fire at the nearest enemy.', 'Fire, and fall back out of reach.'],
    ['7-8', 'Charge if the enemy is weaker, or has its flank open. If not, stand and fire.', 'Charge the weakest enemy in reach, unless it is steady foot to its front.', 'Fire at the nearest enemy.', 'Slip to the enemy’s flank, and fire.'],
    ['9-11', 'Charge the nearest enemy.', 'Charge the nearest enemy.', 'Stand to the guns, and fire at the nearest enemy.', 'Charge guns, skirmishers or an open flank. With none in reach, stand and fire.'],
    ['12+', 'Charge the nearest enemy, and follow it up if it gives way. [Inspiration]', '', 'Stand to the guns, and fire. [Inspiration]'],
  ], ARMS),
  table('Enemy on its flank or rear', '2D6', [
    ['2 or less', 'Retreat a full move, straight away from the threat. [Confusion]'],
    ['3-5', 'Fall back until the threat is to its front.', 'Ride clear, and turn to face.', 'Pull back to the nearest foot.', 'Run for the nearest cover away from the threat.'],
    ['6-9', 'Turn to face the threat, and fire if it may.', 'Turn to face the threat.', 'Swing the guns round, and fire if they may.', 'Move out of the threat’s path, and fire if it may.'],
    ['10-11', 'Turn on the threat, and attack it.', '', 'Swing the guns round, and fire if they may.'],
    ['12+', 'Ignore the threat, and attack the enemy to its front. The nearest friends turn on the threat.'],
  ], ARMS),
  table('In melee', '2D6', [
    ['3 or less', 'Break off if the rules allow it. If not, fight on.'],
    ['4-6', 'Fight on. If it wins, it stays where it is.'],
    ['7-9', 'Fight on. If it wins, it takes the ground that the enemy held.'],
    ['10+', 'Fight on, and the nearest friends come to help. If it wins, it pursues.'],
  ]),
];

export const BATTLES: SoloSet = {
  id: 'sandtable-battles',
  name: 'Battles',
  text: 'An opponent for armies of regiments, in any period. Where an order can be carried out in two ways, take the one that is worse for you. Where the rules forbid it, do the nearest thing that they allow.',
  tables: [
    ...REACTIONS,
    table('Confusion', 'D6', [
      ['1', 'It takes the nearest friends for the enemy, and turns to face them.'],
      ['2', 'It drifts [D6] inches towards the [Flank].'],
      ['3', 'It will do nothing next turn either, unless it is attacked.'],
      ['4', 'The nearest friends halt to see what is wrong.'],
      ['5', 'It makes for the nearest cover, and stays there until an enemy is in range.'],
      ['6', 'An officer restores order. It turns to face the nearest enemy.'],
    ]),
    table('Inspiration', 'D6', [
      ['1', 'The friends on either side of it take the same order.'],
      ['2', 'It has found a good path, and may go [D3] inches further.'],
      ['3', 'It is a feint. Next turn it falls back, and the nearest horse attack whatever follows.'],
      ['4', 'The general joins it. Every unit within a move of it makes for the same enemy.'],
      ['5', 'The rearmost unit of the army marches for the [Flank].'],
      ['6', 'Fortune takes a hand. [Fortunes of war]'],
    ]),
    table('Flank', 'D6', [
      ['1-2', 'Its own left.'],
      ['3-4', 'Its own right.'],
      ['5-6', 'Whichever has fewer of your units.'],
    ]),
    table('Battle plan', 'D6', [
      ['1', 'Hold the best ground in its own half, with a third of the army in reserve.'],
      ['2', 'Hold the centre, and send the horse round one [Flank].'],
      ['3', 'Advance all along the line, with the guns in the centre.'],
      ['4', 'Mass two thirds of the army on one [Flank].'],
      ['5', 'Bombard for [D3] turns, and then attack the centre.'],
      ['6', 'Keep the centre thin, and attack on both wings.'],
    ]),
    table('Where a marker starts', 'D6', [
      ['1', 'On the left, in cover if there is any.'],
      ['2-3', 'In the centre, in the front line.'],
      ['4', 'In the centre, a move behind the front line.'],
      ['5', 'On the right, in cover if there is any.'],
      ['6', 'In the cover that is nearest the objective, in its own half.'],
    ]),
    table('Weather', '2D6', [
      ['2', 'Fog. Nothing is seen beyond 12 inches for [D3+1] turns.'],
      ['3-4', 'Rain. Moves off the road are an inch shorter.'],
      ['5-9', 'Fair.'],
      ['10-11', 'A strong wind. There is no shooting at long range.'],
      ['12', 'Great heat. No unit charges in two turns running.'],
    ]),
  ],
  decks: [
    deck('Fortunes of war', [
      [4, 'All goes to plan', 'Nothing happens.'],
      [1, 'A courier is lost', 'Your unit that is furthest from your general does not move next turn.'],
      [1, 'A quarrel', 'The enemy’s rearmost unit does not move next turn.'],
      [1, 'Soft ground', 'The next unit to move in the open, of either side, goes only half as far.'],
      [1, 'Ammunition runs low', 'Your unit that shot last does not shoot next turn.'],
      [1, 'Smoke and dust', 'Nothing is seen beyond 18 inches next turn.'],
      [1, 'A forced march', 'The enemy’s leading unit moves [D6] inches at once.'],
      [1, 'A local guide', 'One of your units crosses bad ground at full speed next turn.'],
      [1, 'A deserter talks', 'Spot any one hidden marker.'],
      [1, 'Stragglers rejoin', 'The enemy’s unit that has lost most gets back [D3] of its lost figures.'],
      [1, 'The sky changes', 'Roll for the [Weather].'],
      [1, 'A lull', 'No unit charges next turn.'],
    ]),
  ],
  tempers: [
    temper('Timid', -2, 'Sees a trap behind every hill, and waits to be attacked.'),
    temper('Cautious', -1, 'Keeps a reserve, and attacks only at good odds.'),
    temper('Methodical', 0, 'Keeps the line together, and does things in their order.'),
    temper('Cunning', 0, 'Given the choice, goes for a flank or for your weakest unit.'),
    temper('Bold', 1, 'Means to take the objective early, and keep it.'),
    temper('Rash', 2, 'Attacks whatever is nearest, and counts the cost afterwards.'),
  ],
  troops: [
    troops('Foot', 'foot, infantry, men at arms'),
    troops('Horse', 'horse, cavalry, mounted, chariot, elephant, tank, car, vehicle, dragoon, hussar, lancer, knight, rider, bike'),
    troops('Guns', 'gun, artillery, battery, cannon, mortar, howitzer, catapult, ballista, mg team'),
    troops('Skirmishers', 'light foot, light infantry, skirmish, archer, bowmen, crossbow, slinger, javelin, scout, sniper, observer'),
  ],
  situations: [
    situation('No enemy in sight'),
    situation('Enemy in sight, out of range'),
    situation('Enemy in range'),
    situation('Enemy within a charge'),
    situation('Enemy on its flank or rear'),
    situation('In melee', 'melee with, in melee'),
  ],
  factors: [
    factor('The nearest enemy is weaker', 2),
    factor('The nearest enemy is stronger', -1),
    factor('It holds cover or an objective', -1),
    factor('It has lost a quarter', -1, 'unit', 25),
    factor('It has lost half', -2, 'unit', 50),
    factor('Its army has lost a third', -1, 'army', 33),
    factor('Your army has lost a third', 1, 'enemy', 33),
  ],
};
