import { inches } from '../../base/lengths';
import { author, ruling } from '../../rules/reference';
import type { Chapter, Rule } from '../../rules/rule-set';
import { orMore, several } from '../../rules/wording';
import { BASES } from './model';
import { MATCHES, ownActionsOf, type ParaBellumOptions } from './options';

export function paraBellumReference(options: ParaBellumOptions): Chapter[] {
  return [
    { title: 'Models and units', rules: modelsAndUnits(options) },
    { title: 'The turn', rules: theTurn(options) },
    { title: 'Orders and actions', rules: actions(options) },
    { title: 'Attacks', rules: attacks(options) },
  ];
}

function ours(id: string, term: string, text: string, ...options: string[]): Rule {
  return { ...ruling(id, text, ...options), term };
}

function modelsAndUnits({ coherency, defends }: ParaBellumOptions): Rule[] {
  const defending =
    defends === 'commonest' ? 'of most of its models, taking the better on a tie' : `of its ${defends} model`;
  return [
    {
      ...author('stats', 'Infantry and HQ models have six numbers and a list.', 'The stat line'),
      table: {
        head: ['Stat', 'What it is', 'Values'],
        rows: [
          ['MVT, Movement', 'How many inches it moves, any way it likes', '1 to 10'],
          ['SHT, Shooting', 'What a shot needs to hit', '6 to 2+'],
          ['FGT, Fighting', "Set against the enemy's, it gives the number to hit in close combat", '1 to 10'],
          ['BDY, Body', 'Its Strength in close combat and its Toughness, unless E&S gives either', '1 to 10'],
          ['EDR, Endurance', 'The damage that makes it a casualty: usually 1 for infantry', '1 to 10'],
          ['DCP, Discipline', 'What a Discipline check needs', '6 to 2+'],
          ['E&S', 'Equipment and special rules, such as weapons and armour', 'a list'],
        ],
      },
    },
    ruling(
      'out-of-range',
      'A number outside its limits is flagged, and plays as the nearest one inside them.',
    ),
    {
      ...author(
        'bases',
        'Body decides the base. The sizes are suggestions, for the players to agree.',
        'Bases',
      ),
      table: {
        head: ['Body', 'Base', 'Size'],
        rows: BASES.map(({ from, to, name, size }) => [
          from === to ? `${from}` : `${from}–${to}`,
          name,
          size,
        ]),
      },
    },
    author('tech', 'A profile may name its Tech level. The notes give it no effect.', 'Tech level'),
    author('leader', "Whenever a unit checks Discipline, it uses its leader's.", 'Leader'),
    ruling(
      'who-leads',
      'The leader is the first model marked as one; failing that the first HQ model, or just the first. If it falls, the next takes over in the same way.',
    ),
    ours(
      'units',
      'Units',
      `A unit may hold several profiles, with each model within ${inches(coherency)} of another. Models move and attack on their own stats. The unit defends with the Toughness, FGT and save ${defending}.`,
      'coherency',
      'defends',
    ),
    ours('points', 'Points', 'The notes have none. You may give a profile a cost, and an army a limit.'),
  ];
}

function theTurn({ command, outOfCommand }: ParaBellumOptions): Rule[] {
  return [
    author(
      'generate',
      'A turn starts with each player counting the Command Points that their HQ models generate.',
      'Command Points',
    ),
    ruling(
      'command-points',
      `Every living HQ model gives its Command value, which is ${command} unless its profile has another. The total may be typed over. Points left at the end of a turn are lost.`,
      'command',
    ),
    author(
      'turns',
      'The players alternate. On your go, either give a unit one or more Command Points, for one Long action or up to two Short, or have a unit act on its own Initiative. No unit activates twice in a turn.',
      'Taking turns',
    ),
    ruling('first-player', 'In turn 1 the winner of a roll-off goes first. Roll again on a tie.'),
    author(
      'finishing',
      'Once one player is out of units to activate or out of Command Points, the other activates all the units that still can, and the turn is over.',
      'Finishing',
    ),
    ruling(
      'out-of-command',
      outOfCommand === 'finished'
        ? 'A player who can no longer pay for an order is finished, even with units unused. One who began the turn unable to may still use Initiative.'
        : 'A player who can no longer pay for an order goes on activating units, on their own Initiative.',
      'outOfCommand',
    ),
    ruling(
      'left-alone',
      'The player who is left may activate every remaining unit, using Initiative when the points run out.',
    ),
    ruling('declaring', 'On your go you may declare yourself finished for the turn.'),
    author('next-turn', 'Whoever finished first goes first in the next turn.', 'The next turn'),
    ruling('both-finish', 'If one activation finishes both players, the one who made it finished first.'),
    ruling(
      'reinforcements',
      'A reinforcement may activate in the turn that it arrives. An HQ model gives its points from the next.',
    ),
    ruling('ending', 'The players say when the game is over, and who has won.'),
  ];
}

function actions(options: ParaBellumOptions): Rule[] {
  const { orderCost, extraPoints, passedActions, failedActions, runMultiplier, aimBonus, attackOnce } =
    options;
  const own = ownActionsOf(options).map(({ name, length, effect }) => [
    name,
    length === 'long' ? 'Long' : 'Short',
    effect,
  ]);
  const once = attackOnce ? ' In one activation it may shoot only once, and fight only once.' : '';
  return [
    ours(
      'order-cost',
      'Orders',
      `An order costs ${several(orderCost, 'Command Point')}. You may spend more, ${extraPoints === 'actions' ? 'for one more Short action a point' : 'but gain nothing by it'}.`,
      'orderCost',
      'extraPoints',
    ),
    ours(
      'initiative',
      'Initiative',
      `Take a Discipline check. A pass gives ${several(passedActions, 'Short action')}, and a failure ${failedActions || 'none'}. Either way the unit has activated.`,
      'passedActions',
      'failedActions',
    ),
    {
      ...ours(
        'actions',
        'Actions',
        `A unit takes its actions in any order, and a Long one uses the time of two Short.${once}`,
        'attackOnce',
        'runMultiplier',
        'aimBonus',
        'ownActions',
      ),
      table: {
        head: ['Action', 'Length', 'Effect'],
        rows: [
          ['Move', 'Short', 'Up to MVT inches'],
          ['Shoot', 'Short', 'At one enemy unit'],
          ['Fight', 'Short', 'Close combat with one enemy unit'],
          ['Run', 'Long', `Up to ${runMultiplier} times MVT`],
          ['Aimed fire', 'Long', `Shoot at +${aimBonus} to hit`],
          ...own,
        ],
      },
    },
  ];
}

function attacks(options: ParaBellumOptions): Rule[] {
  const { coverPenalty, onesMiss, saves, reach, fightDice, strikeBack, leaderLast } = options;
  return [
    ours(
      'weapons',
      'Guns',
      'A gun in E&S has a range, shots, Strength and damage. A model may fire each of its guns that has the target in range and in sight, with a die for each shot.',
    ),
    ours(
      'to-shoot',
      'Hitting with a shot',
      `A shot hits on its model's SHT, at −${coverPenalty} against cover. One that needs more than a 6 cannot hit.${onesMiss ? ' A natural 1 misses, here and in close combat.' : ''}`,
      'coverPenalty',
      'onesMiss',
    ),
    ours(
      'close-combat',
      'Close combat',
      `Each model within ${inches(reach)} of the enemy throws ${fightDice === 1 ? 'one die' : `${fightDice} dice`}, with its strongest close-combat weapon, or else its own Strength for 1 damage. The survivors ${strikeBack ? 'then strike back at once, at no cost' : 'do not strike back'}.`,
      'reach',
      'fightDice',
      'strikeBack',
    ),
    {
      ...ours(
        'table',
        'The comparison table',
        "To hit in close combat, compare the model's FGT with the enemy's. For every hit of any kind, throw again to damage, comparing Strength with Toughness.",
        ...MATCHES.flatMap(({ id }) => [`hit${id}`, `damage${id}`]),
      ),
      table: {
        head: ['Yours against theirs', 'To hit', 'To damage'],
        rows: MATCHES.map(({ id, label }) => [
          label,
          orMore(options[`hit${id}`]),
          orMore(options[`damage${id}`]),
        ]),
      },
    },
    ours(
      'armour',
      'Armour',
      saves
        ? "Throw the model's best save against each damaging hit. A success cancels all of that hit's damage."
        : 'Armour gives no save.',
      'saves',
    ),
    ours(
      'casualties',
      'Casualties',
      `Add up an attack's damage. It uses up one model's Endurance before passing to another, which the owner picks. ${leaderLast ? 'The leader is the last to be hit.' : 'The leader may be picked like any other.'}`,
      'leaderLast',
    ),
  ];
}
