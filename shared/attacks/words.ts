import { orMore } from '../rules/wording';
import { NEVER, type Test } from './rolls';

const REROLLS = { none: [], ones: ['re-roll 1s'], failed: ['re-roll failures'] };

/** "hit 3+ (re-roll 1s, 6 wounds)", given what a critical does. */
export function testInWords(roll: string, { needs, critical, reroll }: Test, onCritical: string): string {
  if (needs >= NEVER) return `cannot ${roll}`;
  const notes = [...REROLLS[reroll], ...(critical < NEVER ? [`${orMore(critical)} ${onCritical}`] : [])];
  return `${roll} ${orMore(needs)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}
