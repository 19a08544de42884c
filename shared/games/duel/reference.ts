import { author, ruling } from '../../rules/reference';
import type { Chapter, Rule } from '../../rules/rule-set';
import { CLASS_IDS, CLASSES } from './classes';
import { startingSquares, statLimits, type DuelOptions } from './options';
import { SPECIAL_RULE_IDS, SPECIAL_RULES } from './special-rules';

export function duelReference(options: DuelOptions): Chapter[] {
  return [
    { title: 'Building a combatant', rules: building(options) },
    { title: 'Special rules', rules: specialRules(options) },
    { title: 'The fight', rules: theFight(options) },
    { title: 'A turn', rules: aTurn(options) },
  ];
}

function building(options: DuelOptions): Rule[] {
  const { budget, startingHealth, healthPerPoint } = options;
  const [min, max] = statLimits(options);
  return [
    {
      ...author(
        'stats',
        `You have ${budget} points. Speed, Attack and Defence each go from ${min} to ${max}, at a point apiece.`,
        'Budget',
      ),
      options: ['budget', 'minStat', 'maxStat'],
    },
    {
      ...author(
        'health',
        `${startingHealth} Health comes free. Give up ${healthPerPoint} of it for one more point, as often as you like.`,
        'Health',
      ),
      options: ['startingHealth', 'healthPerPoint'],
    },
    ruling(
      'health-limits',
      `Health stays between 1 and ${startingHealth}. Giving up less than a full ${healthPerPoint} earns nothing.`,
    ),
    {
      ...author(
        'classes',
        'Pick one class. It costs nothing, and sets how far the combatant reaches and how easily it hits.',
        'Class',
      ),
      table: {
        head: ['Class', 'Range in squares', 'Hits on'],
        rows: CLASS_IDS.map((id) => [
          CLASSES[id].name,
          `${options[`${id}Range`]}`,
          `${options[`${id}HitsOn`]}+`,
        ]),
      },
      options: CLASS_IDS.flatMap((id) => [`${id}Range`, `${id}HitsOn`]),
    },
    ruling(
      'over-budget',
      'Points may be left unspent. A combatant that is over its budget or outside the limits is flagged, and may still be saved, printed and fought.',
    ),
  ];
}

function specialRules({ ruleCost, rangedRushdown }: DuelOptions): Rule[] {
  const atRange = {
    off: 'A combatant with a range above 1 never steps into contact, so Rushdown does nothing for it.',
    charge:
      'A combatant with Rushdown and a range above 1 steps into contact, in place of its usual move, whenever it can do so with a square of its move left over.',
  };
  return [
    {
      ...author(
        'special-rules',
        `Take any of these, once each, for ${ruleCost} ${ruleCost === 1 ? 'point' : 'points'} a rule. A natural roll is the face of the die, before anything is added or taken.`,
      ),
      options: ['ruleCost'],
    },
    ...SPECIAL_RULE_IDS.map((id) => author(id, SPECIAL_RULES[id].text, SPECIAL_RULES[id].name)),
    ruling('ranged-rushdown', atRange[rangedRushdown], 'rangedRushdown'),
    ruling('natural-sixes', 'Brutal and Explosive work only on a 6 that succeeds.'),
    ruling(
      'counter-reads',
      'Counter works at any range. It reads a damage die after Strong and Tough, and ignores the second throw for a 7.',
    ),
    ruling('no-triggers', 'Health lost to Counter or to poison sets off no special rule.'),
  ];
}

function theFight(options: DuelOptions): Rule[] {
  const [first, second] = startingSquares(options);
  const swiftChooses = {
    first: 'A Swift combatant with the choice takes the first turn.',
    best: 'A Swift combatant with the choice takes the first turn or the second, whichever gives it the better chance of winning. A person playing it is asked.',
  };
  return [
    {
      ...author(
        'strip',
        `The fight is on a strip of ${options.stripLength} squares, starting from squares ${first} and ${second}. Distance is one square's number less the other's, so neighbours are 1 apart. Nobody shares a square or leaves the strip.`,
        'The strip',
      ),
      options: ['stripLength', 'firstSquare', 'secondSquare'],
    },
    author(
      'who-starts',
      'If only one is Swift, it chooses who starts. If not, the higher Speed starts, and a coin settles a tie. They then take turns.',
      'Who starts',
    ),
    ruling('swift-starts', swiftChooses[options.swiftStarts], 'swiftStarts'),
    ruling('coin', 'A die serves as the coin: the first-named combatant starts on 4+.'),
    ruling(
      'stalemate',
      'The fight is drawn as soon as neither can ever lose Health again, whether for want of a roll that succeeds or of a way to get in range.',
    ),
    ruling('length', 'The length of a fight is the number of turns begun, with missed turns among them.'),
    ruling(
      'clashing-options',
      'Under house rules, a starting square beyond the strip becomes its last square. If both would start on one square, the second moves up one, or at the end of the strip the first moves down one. Stat limits that are the wrong way round are exchanged.',
    ),
  ];
}

function aTurn({ corneredSwap, stripLength }: DuelOptions): Rule[] {
  const whoSwaps = {
    ranged: 'Skirmishers and Shooters always change places, and Fighters never do.',
    always: 'Every class changes places.',
    never: 'Nobody takes the chance to change places.',
  };
  return [
    author(
      'turn-poison',
      'A poisoned combatant throws a die, and loses 1 Health on 3+. A second poisoning makes it no worse.',
      '1. Poison',
    ),
    ruling(
      'poison-lasts',
      'Poison never wears off. It is thrown for on missed turns too, and can knock a combatant out.',
    ),
    author('turn-stun', 'A stunned combatant recovers, and does nothing more this turn.', '2. Stun'),
    author(
      'turn-move',
      'It may move as many squares as its Speed. If cornered, it may change places with its opponent instead. Otherwise it closes until it is in range or, if already in range, backs away until it is at full range or at the end of the strip.',
      '3. Move',
    ),
    ruling(
      'cornered',
      `Cornered means standing on square 1 or ${stripLength}, next to the opponent. ${whoSwaps[corneredSwap]} One that changes places still attacks, but earns no Rushdown dice.`,
      'corneredSwap',
    ),
    author(
      'turn-hit',
      'If in range, it throws as many dice as its Attack, and any from Rushdown. Each that reaches the number for its class, after Skilled and Dodger, is a hit.',
      '4. Hit',
    ),
    author(
      'turn-damage',
      "It throws a die for each hit. Each that beats the opponent's Defence, after Strong and Tough, deals 1 damage.",
      '5. Damage',
    ),
    author('seven', 'When only a 7 would do, throw each natural 6 again: it succeeds on 4+.', 'Needing a 7'),
    ruling(
      'seven-unmodified',
      'Nothing is added to or taken from that second throw. A natural 1 does not fail just for being a 1. A damage die that needs 8 or more always fails, as does a hit die that needs 7.',
    ),
    author(
      'turn-losses',
      'Damage comes off Health. A combatant with none left is knocked out, and loses.',
      '6. Losses',
    ),
    ruling(
      'losses-together',
      'Damage and Counter land at the same moment, so both can be knocked out, which is a draw. A knock-out ends the fight before any after-effects.',
    ),
    author(
      'turn-after',
      'If the attack dealt damage, throw separately for Vampiric, Knockback, Poison and Stun, in that order. Knockback stops at the end of the strip.',
      '7. After-effects',
    ),
    ruling(
      'already-poisoned',
      'The Poison die is not thrown against an opponent that is already poisoned, since it could change nothing.',
    ),
  ];
}
