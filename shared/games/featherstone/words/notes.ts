import { inches } from '../../../base/lengths';
import { ruleOf } from './fire-prompts';
import { MOVES } from './terms';
import type { About, Said, Voice } from './voice';

function ordersInWords({ side, text, moves }: About, voice: Voice): string {
  const given = Object.entries(moves).filter(([, move]) => move !== 'stay' && move !== 'free');
  const parts = [
    text && `“${text}”`,
    ...given.map(([unit, move]) => `${voice.name(unit)} ${MOVES[move].toLowerCase()}`),
  ];
  return `Orders of ${voice.side(side)}: ${parts.filter(Boolean).join('; ') || 'none'}.`;
}

/** Unit names can be singular or plural, so none of these makes one the subject of a verb. */
export const NOTES: Record<string, (about: About, voice: Voice) => Said> = {
  'moves-first': (about, { side }) => [
    'alternate',
    `The first move of each turn goes to ${side(about.side)}.`,
  ],
  flank: ({ flank }) => ['turn', `Each player starts from their own ${flank}.`],
  orders: (about, voice) => ['turn', ordersInWords(about, voice)],
  overrun: ({ unit, target, count }, { name }) => [
    'overrun',
    `${name(target)}: ${count} overrun by ${name(unit)}.`,
  ],
  'shot-lost': ({ unit, number }, { name }) => [
    'markers',
    `Marker ${number}, ${name(unit)}: destroyed before it could fire.`,
  ],
  'no-shot': ({ unit, number }, { name }) => [
    'markers',
    `Marker ${number}, ${name(unit)}: nothing left to fire at.`,
  ],
  kills: ({ target, count, weapon }, voice) => [
    ruleOf(voice.weapon(weapon)),
    `${voice.onTable(target)}: ${count > 0 ? `${count} ${voice.period.fire === 'markers' ? 'destroyed' : 'killed'}` : 'unharmed'}.`,
  ],
  removes: ({ target, count }, { onTable }) => [
    'modern-kill',
    `${onTable(target)}: ${count > 0 ? `${count} destroyed` : 'unharmed'}.`,
  ],
  stampede: ({ target }, { name }) => [
    'stampede',
    `${name(target)}: a stampede, one full move backwards at the end of the turn.`,
  ],
  crewman: ({ target }, { name }) => ['gun-duel', `One of the crew of ${name(target)} is killed.`],
  'knocked-out': ({ target }, { name, period }) => [
    period.fire === 'markers' ? 'counter-battery' : 'crews',
    `A gun of ${name(target)} is knocked out.`,
  ],
  unharmed: ({ target }, { name, period }) => [
    period.fire === 'markers' ? 'counter-battery' : 'gun-duel',
    `${name(target)}: unharmed.`,
  ],
  'same-spot': ({ unit }, { name }) => [
    'same-spot',
    `${name(unit)}: ranged in already, so no roll is needed.`,
  ],
  'range-lost': ({ unit }, { name }) => [
    'observers',
    `${name(unit)}: its observer is dead, so it must range in again.`,
  ],
  'casualties-off': () => ['simultaneous', 'All have fired. Take off the casualties.'],
  losses: ({ unit, count, left }, { name }) => [
    'casualties',
    `${name(unit)}: take off ${count}, leaving ${left}.`,
  ],
  destroyed: ({ unit }, { name }) => ['casualties', `${name(unit)}: wiped out.`],
  'spears-stand': ({ target }, { name }) => ['stand', `${name(target)}: spears and axes always stand.`],
  'fighting-stand': ({ target }, { name }) => [
    'charge-order',
    `${name(target)}: already fighting, so they stand.`,
  ],
  runs: ({ unit, distance }, { name }) => [
    'running',
    `${name(unit)}: they run back ${inches(distance)}, and there is no melee.`,
  ],
  refuses: ({ unit }, { name }) => [
    'halting',
    `${name(unit)}: the horses refuse and halt, and there is no melee.`,
  ],
  'melee-lost': ({ units, scores }, { names, options }) => [
    'fall-back',
    `${names(units)}: beaten by ${scores[1]} to ${scores[0]}, and must fall back ${inches(options.fallBack)}.`,
  ],
  'melee-tied': ({ scores }) => ['melee-ends', `Tied at ${scores[0]}: both stand, and fight on next turn.`],
  'melee-won': (about, { side }) => [
    'melee-ends',
    `The melee goes to ${side(about.side)}, with no enemy left in it.`,
  ],
  'nobody-wins': () => ['pooling', 'Both sides are wiped out, and nobody wins the melee.'],
  'fights-on': () => ['melee-ends', 'The melee goes on next turn, unless one side moves away.'],
  holds: ({ unit }, { name }) => ['morale-test', `${name(unit)}: the group holds.`],
  breaks: ({ unit, distance }, { name }) => [
    'morale-test',
    `${name(unit)}: the group must fall back ${inches(distance)}.`,
  ],
};
