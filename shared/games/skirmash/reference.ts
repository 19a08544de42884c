import { withCentimetres } from '../../base/lengths';
import { author, ruling } from '../../rules/reference';
import type { Chapter, Rule } from '../../rules/rule-set';
import { several } from '../../rules/wording';
import { FIXED_WOUNDS, type SkirmashOptions } from './options';
import { FEWEST_FIGURES, MOST_FIGURES } from './profile';
import { tableRules } from './table/reference';

export function skirmashReference(options: SkirmashOptions): Chapter[] {
  return [
    { title: 'Setting up', rules: settingUp() },
    { title: 'A round', rules: aRound(options) },
    { title: 'An activation', rules: anActivation(options) },
    { title: 'Variants', rules: variants(options) },
    { title: 'On the virtual table', rules: tableRules(), screenOnly: true },
  ];
}

function changedBy(rule: Rule, ...options: string[]): Rule {
  return { ...rule, options };
}

function settingUp(): Rule[] {
  return [
    author(
      'sides',
      `Play on a board ${withCentimetres('24 inches')} square, with sides of equal size: ${FEWEST_FIGURES} to ${MOST_FIGURES} figures each. Five is the author's choice.`,
      'Sides',
    ),
    author(
      'stats',
      'Give each figure a Manoeuvre, a Combat and a Stamina, from 1 to 5. Nothing costs points, because a high stat hurts as well as helps.',
      'Stats',
    ),
    ruling(
      'unequal',
      'Uneven sides, and sizes or stats outside the limits, are flagged but may play. A stat below 1 plays as 1.',
    ),
    ruling('bases', 'Figures stand on round 25 mm bases.'),
  ];
}

function aRound({ rounds }: SkirmashOptions): Rule[] {
  return [
    changedBy(
      author(
        'rounds',
        `The game lasts ${several(rounds, 'round')}, and goes to the side with more kills.`,
        'Winning',
      ),
      'rounds',
    ),
    ruling('draw', 'Level kills make a draw.'),
    ruling('wiped-out', 'A side loses the moment that its last figure dies.'),
    ruling('concede', 'The players may stop at any time, and name a winner or agree a draw.'),
    changedBy(
      author('roll-off', 'Each round starts with a roll-off for the first activation.', 'Roll-off'),
      'activation',
    ),
    ruling('higher-first', 'The higher die goes first. Roll again on a tie.'),
    changedBy(
      author(
        'turns',
        'The sides alternate, each activating one fresh figure. One that stays fresh may be picked again that round, once the enemy has had a go.',
        'Taking turns',
      ),
      'activation',
      'berserker',
      'once',
    ),
    ruling('no-passing', 'There is no passing. A figure that does nothing still takes its Stamina check.'),
    author(
      'last',
      'When a side has only exhausted figures, each fresh enemy may activate once more. Then the round is over.',
      'Last activations',
    ),
    ruling(
      'last-rulings',
      "Killing a side's last fresh figure also brings on the last activations; the killer still takes its check. Their owner picks the order, may decline any of them, and takes no checks.",
    ),
    ruling('between-rounds', 'Every figure starts a round fresh, and keeps its wounds.'),
    ruling(
      'reinforcements',
      'A reinforcement arrives fresh. If its side had no fresh figure, ordinary turns resume.',
    ),
  ];
}

function anActivation({ softCover, hardCover, shootInContact, fixedWounds }: SkirmashOptions): Rule[] {
  return [
    {
      ...author(
        'actions',
        "Throw as many dice as the figure's Manoeuvre, and add up the actions.",
        'Actions',
      ),
      table: { head: ['Die', '1–3', '4–5', '6'], rows: [['Actions', '1', '2', '3']] },
    },
    ruling('spend', 'Move, shoot and fight in any order. Actions left over are lost.'),
    author('move', withCentimetres('Each action moves the figure an inch.'), 'Move'),
    ruling('part-inch', 'Any part of an inch takes a whole action.'),
    changedBy(
      author(
        'shoot',
        `Once an activation, throw a die at one enemy for each action spent. A hit must beat the shooter's own Combat, plus ${softCover} against soft cover or ${hardCover} against hard. A natural 6 hits and a natural 1 misses, whatever is needed.`,
        'Shoot',
      ),
      'softCover',
      'hardCover',
    ),
    author(
      'save',
      'The target throws a die for each hit, and is wounded by each that fails to beat its own Manoeuvre.',
      'Save',
    ),
    ruling(
      'sight',
      'A shot reaches any enemy in sight, even one touching a friend of the shooter. The friend is never hit.',
    ),
    ruling(
      'shoot-in-contact',
      `A figure in base contact with an enemy ${shootInContact === 'allowed' ? 'may still' : 'may not'} shoot.`,
      'shootInContact',
    ),
    author(
      'melee',
      "Once an activation, at no cost, attack an enemy that the figure touches at any point in it. Throw dice equal to the attacker's Combat: each that beats the target's Combat wounds.",
      'Melee',
    ),
    ruling('no-melee-save', 'Wounds in melee cannot be saved.'),
    changedBy(
      author(
        'death',
        `A figure is dead once it has ${fixedWounds ? `${FIXED_WOUNDS} wounds` : 'as many wounds as Stamina'}.`,
        'Wounds',
      ),
      'fixedWounds',
    ),
    changedBy(
      author(
        'check',
        'Finish by throwing one die. If it beats Stamina the figure stays fresh; if not, it is exhausted until the round ends. The tough tire first.',
        'Stamina check',
      ),
      'woundsTire',
      'risingStamina',
      'once',
    ),
  ];
}

function variants(options: SkirmashOptions): Rule[] {
  const variant = (id: string, term: string, text: string, option = id): Rule => {
    const played = option === id ? options[id as keyof SkirmashOptions] : id.startsWith(options.activation);
    return { id, source: 'variant', term: played ? `${term} (in play)` : term, text, options: [option] };
  };
  return [
    variant('woundsTire', 'Wounds tire', 'Take 1 off the Stamina die for every wound on the figure.'),
    variant(
      'risingStamina',
      'Rising Stamina',
      'Stamina counts 1 higher for each check that the figure has already taken this round. A natural 6 passes regardless.',
    ),
    variant('berserker', 'Berserker', 'A figure that stays fresh may activate again straight away.'),
    ruling('berserker-last', 'Even a berserker has only one last activation.'),
    variant(
      'fixedWounds',
      'Fixed wounds',
      `As in the earlier edition, ${FIXED_WOUNDS} wounds kill any figure.`,
    ),
    variant(
      'once',
      'Once a round',
      'Every figure activates exactly once a round, and there are no Stamina checks.',
    ),
    variant(
      'draw-order',
      'Drawn from a bag',
      'Draw a card or token to see which side acts next.',
      'activation',
    ),
    ruling('bag', 'Before every draw the bag holds one token for each fresh figure.'),
    variant(
      'd20',
      'A d20 each',
      'As in the earlier edition, a twenty-sided die for each figure sets the order.',
      'activation',
    ),
    ruling(
      'd20-order',
      'Add Manoeuvre and act from the highest down; those who tie throw again. When all have acted, the figures still fresh throw for a new order.',
    ),
    ruling(
      'no-roll-off',
      'With the bag or the d20 there is no roll-off, and a side may act twice in a row. The last activations are as usual.',
    ),
    {
      id: 'random',
      source: 'variant',
      term: 'Random figures',
      text: "A reader's idea: throw a die for each stat, and choose the value on a 6.",
    },
  ];
}
