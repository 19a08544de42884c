import { inches } from '../../../base/lengths';
import { listed } from '../../../rules/wording';
import { RIGHT_FLANK_ON } from '../play/movement';
import { type About, type Saying, type Voice } from './voice';

export function rollingOff({ against }: About, side: string, what: string): string {
  return `${side} rolls off for ${what}${against === undefined ? '' : `, against a ${against}`}`;
}

function fallBacks({ owed }: About, { name }: Voice): string {
  const units = Object.entries(owed).map(([unit, distance]) => `${name(unit)} ${inches(distance)}`);
  return units.length > 0 ? ` Move back: ${listed(units)}.` : '';
}

export const TURN_PROMPTS: Record<string, Saying> = {
  'first-move': (about, _, { side }) => ['alternate', rollingOff(about, side, 'the first move')],
  flank: () => [
    'turn',
    `A die decides the flank from which each player starts: the right on ${RIGHT_FLANK_ON}+, or else the left`,
  ],
  move: ({ flank }, { options }, { side }) => [
    'moves',
    options.turnOrder === 'flanks'
      ? `Both move at once, each from its own ${flank}. ${side}: mark each move.`
      : `${side}: mark each move.`,
  ],
  orders: (_, __, { side }) => ['turn', `${side}: write your orders for this turn.`],
  reveal: () => ['turn', 'The orders are written. Reveal them, then both sides carry them out together.'],
  charge: ({ unit }, { name, options }) => [
    'contact',
    `${name(unit)}: charge whom? It must come within ${inches(options.contact)}.`,
  ],
  ground: ({ unit, target }, { name, period }) =>
    period.melee === 'modern'
      ? ['melee-dice', `${name(unit)} against ${name(target)}: where are the defenders?`]
      : ['shock', `${name(unit)} against ${name(target)}: how does the charge go in?`],
  overrun: ({ unit }, { name }) => ['overrun', `${name(unit)}: how many of each unit does it drive over?`],
  'turn-ends': (about, voice) => [
    Object.keys(about.owed).length > 0 ? 'once-back' : 'day',
    `Turn ${about.turn} is over.${fallBacks(about, voice)}`,
  ],
  objective: (about, voice) => [
    'who-won',
    `Turn ${about.turn} ends the game.${fallBacks(about, voice)} Who took the objective${voice.objective && `, “${voice.objective}”`}?`,
  ],
};
