import { inches } from '../../../base/lengths';
import { author, ruling } from '../../../rules/reference';
import type { Rule } from '../../../rules/rule-set';
import type { NumberId } from '../numbers';
import { cell } from '../options';
import { meleeBasis } from '../play/melee-dice';
import type { Rulebook } from '../squad';
import { dice, faces, score } from '../words/voice';
import { cellsIn } from './fire';

function contact({ options }: Rulebook): Rule[] {
  return [
    author(
      'contact',
      `A unit that comes within ${inches(options.contact)} of the enemy declares a melee.`,
      'Contact',
    ),
    ruling(
      'engaged',
      'The whole unit is engaged once any of its figures is that close. It is engaged from the moment of the charge, and makes no move after it.',
    ),
    ruling(
      'pooling',
      'Units on the same side of a melee pool their strength, and their owner shares out the losses. If both sides are wiped out, nobody wins.',
    ),
  ];
}

/** A rule that is Featherstone's in one period is a ruling of ours where we have carried it over. */
function carried({ period }: Rulebook, number: NumberId, rule: Rule): Rule {
  return period.ours?.includes(number) ? { ...rule, source: 'ruling' } : rule;
}

function shock(book: Rulebook): Rule[] {
  const { shock, pipsToKill } = book.options;
  return [
    carried(
      book,
      'shock',
      author(
        'shock',
        `The side that began the melee adds ${shock} to each die, unless it attacks uphill or over a wall.`,
        'Shock',
      ),
    ),
    ruling(
      'first-round',
      'Shock is for the first round only, so a unit that joins later brings none. One unit charging on the level is enough to earn it. Sides that move at once can both have it.',
    ),
    author(
      'kills',
      `Divide each side's total by ${pipsToKill}, rounding down: that many of the enemy are killed. Both sides' losses come off together.`,
      'Kills',
    ),
  ];
}

function fallingBack(book: Rulebook): Rule[] {
  const { options } = book;
  return [
    carried(
      book,
      'fallBack',
      author(
        'fall-back',
        `Each side multiplies one die by its surviving figures. The side with the lower result falls back ${inches(options.fallBack)}.`,
        'Falling back',
      ),
    ),
    ruling(
      'melee-ends',
      'On a tie both sides stand, and fight on in the next turn. A side with no survivors has lost without a roll.',
    ),
  ];
}

function ancients(book: Rulebook): Rule[] {
  const { meleeGroup, beastBonus, beastSlainOn } = book.options;
  const ownDice = (id: string): string => dice(cellsIn(book)(id, 'ownDice'));
  const onPoints = meleeBasis(book) === 'points';
  return [
    author('melee-dice', `Each side throws one die for every ${meleeGroup} figures engaged.`, 'Dice'),
    ruling(
      'melee-points',
      onPoints
        ? 'These house rules count points of melee value in place of figures. Elephants and chariots still throw their own dice.'
        : 'Melee values earn no dice, unless a house rule puts the period on points.',
    ),
    author(
      'beast-dice',
      `A chariot throws ${ownDice('chariot')} of its own and an elephant ${ownDice('elephant')}, each at +${beastBonus}.`,
      'Elephants and chariots',
    ),
    ruling('beast-bonus', 'That bonus takes the place of shock, and applies whoever began the melee.'),
    ...shock(book),
    author(
      'beast-kills',
      `A kill destroys an elephant or a chariot only on a further roll of ${score(beastSlainOn)}.`,
      'Killing an elephant or chariot',
    ),
  ];
}

function horseAndMusket(book: Rulebook): Rule[] {
  return [
    author('melee-values', 'Each side adds up its melee values.', 'Strength'),
    ruling(
      'melee-dice',
      `It throws one die for every ${book.options.meleeGroup} points, and the rest follows his ancient rules.`,
    ),
    ...shock(book),
  ];
}

function chivalry(book: Rulebook): Rule[] {
  const { period, options } = book;
  const {
    standOn,
    standUphill,
    refuseUpTo,
    refuseUphillUpTo,
    impetusSave,
    meleeGroup,
    commanderDice,
    kingDice,
  } = options;
  const saves = period.troops.map((troop) => [
    troop.name + (troop.ours?.length ? ' (our ruling)' : ''),
    score(cell(options, troop, 'save')),
  ]);
  return [
    author(
      'stand',
      `Infantry who are charged stand on ${score(standOn)}, with +${standUphill} if the charge is uphill. If not, they run. Men with spears or axes always stand.`,
      'Standing',
    ),
    ruling('running', 'Those who run go back a full move, and there is no melee.'),
    author(
      'refuse',
      `If they stand, the cavalry refuse the charge on ${faces(1, refuseUpTo + 1)}, or on ${faces(1, refuseUphillUpTo + 1)} uphill.`,
      'Refusing',
    ),
    ruling('halting', 'Cavalry who refuse halt, and there is no melee.'),
    author(
      'impetus',
      `Mounted attackers at once remove a defender who is on foot, or mounted and stationary, unless he saves on ${score(impetusSave)}.`,
      'Impetus',
    ),
    ruling(
      'impetus-count',
      `Impetus strikes one defender for ${options.impetus === 'unit' ? 'the whole charging unit' : 'each rider in contact'}. Horsemen charged before their side has moved are stationary if they stayed still in their last move.`,
    ),
    ruling(
      'charge-order',
      'Standing, refusing and impetus come in that order, for each mounted unit that charges. A charge on foot calls for none of them. Infantry who are already fighting stand without a roll.',
    ),
    author(
      'melee-dice',
      `Each side throws one die for every ${meleeGroup} points, with ${dice(commanderDice)} more for a commander and ${dice(kingDice)} for a king.`,
      'Dice',
    ),
    ruling(
      'as-ancients',
      'The shock bonus and the fall-back roll of his ancient rules apply, the roll coming after the saves.',
    ),
    ...shock(book),
    {
      ...author('saves', 'Each casualty throws to be saved.', 'Saves'),
      table: { head: ['Troops', 'Saved on'], rows: saves },
    },
  ];
}

export function meleeRules(book: Rulebook): Rule[] {
  const { period, options } = book;
  if (period.melee !== 'modern') {
    const own = period.melee === 'chivalry' ? chivalry : period.id === 'ancients' ? ancients : horseAndMusket;
    return [...contact(book), ...own(book), ...fallingBack(book)];
  }
  return [
    ...contact(book),
    author(
      'melee-dice',
      `Each side throws one die for every ${options.meleeGroup} figures, and one for each machine-gun or anti-tank team. Each ${score(options.meleeNeeds)} knocks out an opponent, or each ${score(options.meleeNeedsInCover)} if he is under cover. There is no morale.`,
      'Dice',
    ),
    ruling(
      'melee-teams',
      'A mortar team throws a die as other teams do. Only the defenders can be under cover. Vehicles neither fight melees nor suffer from them.',
    ),
    ruling('melee-ends', 'A melee goes on from turn to turn, until one side is wiped out or moves away.'),
  ];
}

export function moraleRules({ options }: Rulebook): Rule[] {
  const { moraleLoss, moraleStrength, englishBonus, englishOdds, moraleOn } = options;
  return [
    author(
      'morale',
      `A group tests its morale when its leader dies, when it loses ${moraleLoss}% in one turn, and when it comes out of a melee with the heavier losses and under ${moraleStrength}% of its starting strength. The English have +${englishBonus}, unless the odds are worse than 1 to ${englishOdds}.`,
      'When to test',
    ),
    ruling(
      'morale-test',
      `Featherstone does not give the test, so this one is wholly ours. Throw one die, no more than once a turn. On ${score(moraleOn)} the group holds; otherwise it falls back a full move.`,
    ),
    ruling(
      'morale-counts',
      "A turn's loss is measured against the group's strength as the turn began, and includes losses to fire. The odds are the figures left in its melee, or in the two armies if it fought none. A leader is an officer, a commander or a king.",
    ),
  ];
}
