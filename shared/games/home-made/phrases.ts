import { nameOf } from '../../base/names';
import { dice, several } from '../../rules/wording';
import { byId, type Definition, type Part, type Turn } from './definition';
import { explodes, hasScore, keepOf, opposingOf, throwsOf } from './mechanics';

// A definition's choices in words, which the editor offers and the reference repeats.

export const ORDERS: Record<Turn['order'], { label: string; meaning: string }> = {
  sides: { label: 'Side by side', meaning: 'One side acts with all its units, and then the other.' },
  alternate: { label: 'Alternating units', meaning: 'The sides take turns to act with one unit each.' },
  bag: {
    label: 'Drawn from a bag',
    meaning: 'Each unit puts a token in a bag. The side that is drawn acts with one unit.',
  },
  initiative: {
    label: 'By initiative roll',
    meaning: 'Each unit rolls for its place, and the highest acts first.',
  },
  cards: {
    label: 'Drawn from a deck',
    meaning: 'Each unit has a card in a deck, and acts when its card is drawn.',
  },
};

export const LEADS: Record<Turn['lead'], string> = {
  choose: 'The players say which side is first',
  roll: 'The sides roll once to see which is first',
  'roll-each-round': 'The sides roll each round to see which is first',
  swap: 'The sides roll once, and then take turns at being first',
};

export function whoInWords(ownTurns: boolean): Record<Part<'phase'>['who'], string> {
  return ownTurns
    ? { both: 'Both sides', first: 'The side whose turn it is', second: 'The other side' }
    : { both: 'Both sides', first: 'The first side', second: 'The second side' };
}

export const CLEARS: Record<Part<'marker'>['clears'], string> = {
  never: 'only by hand',
  phase: 'when the phase ends',
  turn: 'when the turn ends',
  round: 'when the round ends',
  activation: 'once the unit has next acted',
};

export const SCORES: Record<Definition['victory']['by'], string> = {
  players: 'The players decide',
  models: 'Figures killed',
  units: 'Units destroyed',
  points: 'Points destroyed',
  counter: 'A counter',
};

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function worstFace({ test, sides }: Part<'roll'>): number {
  return test === 'at-most' ? sides : 1;
}

/** "Shoot: +1 to Hit." Empty for one whose roll is gone. */
function modifierInWords({ attacks }: Definition, modifier: Part<'modifier'>, asked: boolean): string {
  const attack = byId(attacks, modifier.attack);
  const roll = attack && byId(attack.rolls, modifier.roll);
  if (!roll) return '';
  const { does, amount, when } = modifier;
  const change = {
    add: `${signed(amount)} to ${nameOf(roll)}`,
    dice: `${amount < 0 ? '−' : '+'}${dice(Math.abs(amount))} for ${nameOf(roll)}`,
    'reroll-worst': `re-roll ${worstFace(roll)}s for ${nameOf(roll)}`,
    'reroll-failures': `re-roll failures for ${nameOf(roll)}`,
  }[does];
  return asked
    ? `${change}.`
    : `${when === 'targeted' ? 'As the target of ' : ''}${nameOf(attack)}: ${change}.`;
}

/** Its own text, and then what it does to rolls. */
export function specialInWords(
  definition: Definition,
  { text, modifiers }: { text?: string; modifiers: Part<'modifier'>[] },
): string {
  const changes = modifiers.map((modifier) => modifierInWords(definition, modifier, text === undefined));
  return [text?.trim(), ...changes].filter(Boolean).join(' ');
}

export function countsOf({ counts }: Part<'attack'>): string {
  return counts.trim() || 'successes';
}

/** "5 stats, 3 phases, 2 attacks". */
export function contentsOf({ stats, turn, attacks }: Definition): string {
  return [
    several(stats.length, 'stat'),
    several(turn.phases.length, 'phase'),
    several(attacks.length, 'attack'),
  ].join(', ');
}

export const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

export function rollInWords(roll: Part<'roll'>, index: number): string {
  const { test, modifier, reroll } = roll;
  const table = hasScore(roll) ? roll.table : [];
  const needs = `${table.length > 0 ? "the table's score" : roll.needs} or ${test.endsWith('at-most') ? 'less' : 'more'}`;
  const eachDie = !test.startsWith('sum');
  const [keep, opposing, best] = [keepOf(roll), opposingOf(roll), roll.sides + 1 - worstFace(roll)];
  const die = throwsOf(roll) ? `× (${throwsOf(roll)})` : `d${roll.sides}`;
  const many = (formula: string): string =>
    `${/^\s*\d+\s*$/.test(formula) ? formula.trim() : `(${formula})`} ${die}`.replace(/^1 × \((.*)\)$/, '$1');
  const count =
    index > 0 && /^\s*successes\s*$/i.test(roll.dice)
      ? `${throwsOf(roll) || `a ${die}`} for each success so far`
      : many(roll.dice);
  return sentences(
    `The ${roll.by} throws ${count}.`,
    !!opposing &&
      `The ${roll.by === 'target' ? 'attacker' : 'target'} throws ${many(opposing.dice)}${opposing.modifier.trim() && `, and adds ${opposing.modifier}`}.`,
    explodes(roll) &&
      (eachDie ? `Each ${best} earns another die.` : `Each ${best} is thrown again and added.`),
    !!keep && `${opposing ? 'Both keep' : 'Keep'} the ${keep.of}: ${keep.count}.`,
    eachDie
      ? `Each needs ${needs}.`
      : test === 'sum'
        ? 'Each point of their total is a success.'
        : opposing
          ? `${test === 'sum-margin' ? `Each point by which the ${roll.by}'s total is higher` : `A higher total for the ${roll.by}`} is a success, and a tie is none.`
          : `Their total needs ${needs}.`,
    modifier.trim() &&
      `Add to ${eachDie ? 'each die' : opposing ? `the ${roll.by}'s total` : 'the total'}: ${modifier}.`,
    eachDie && roll.worstFails && `A natural ${worstFace(roll)} always fails.`,
    eachDie && roll.bestSucceeds && `A natural ${roll.sides + 1 - worstFace(roll)} always succeeds.`,
    eachDie &&
      reroll !== 'none' &&
      `Re-roll ${reroll === 'worst' ? `${worstFace(roll)}s` : 'failures'} once.`,
    roll.success === 'cancels' &&
      (index > 0 ? 'Each success cancels one from the roll before.' : 'Only the failures go on.'),
  );
}
