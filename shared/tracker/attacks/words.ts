import type { DicePrompt } from '../../engine/prompts';
import type { Words } from '../../rules/rule-set';
import { dice, orMore } from '../../rules/wording';

export const DECLARE = 'declare-attack';
export const NO_ATTACK = 'no-attack';

/** What each roll of an attack is for, by its prompt's id. */
export const ROLLS: Record<string, string> = {
  attacks: 'for the number of attacks',
  hit: 'to hit',
  'more-hits': 'for the extra hits',
  wound: 'to wound',
  save: 'to save',
  damage: 'for damage',
  ignore: 'to ignore damage',
  ward: 'for the ward',
};

const ROWS: Record<string, string> = {
  failure: 'Failure',
  again: 'To re-roll',
  success: 'Success',
  critical: 'Critical',
};

function rollInWords({ id, count, about }: DicePrompt): string {
  const thrown = about.die === 3 ? `${count}D3, as ${dice(count)} halved,` : dice(count);
  const needs = about.needs ? ` on ${orMore(Number(about.needs))}` : '';
  return `${String(about.weapon)}: ${about.again ? 're-roll ' : ''}${thrown} ${ROLLS[id]}${needs}`;
}

export const WORDS: Words = {
  prompt: (prompt) => ({ text: prompt.type === 'dice' ? rollInWords(prompt) : 'An attack' }),
  option: (_, { id }) => id,
  question: (_, { id }) => (id === 'title' ? 'Declared' : ''),
  term: (_, id) => ROWS[id] ?? `a ${id}`,
  note: () => ({ text: 'No attack is made.' }),
};
