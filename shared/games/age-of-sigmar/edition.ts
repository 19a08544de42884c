import type { AttackGame } from '../../rules/attacks';

export const AGE_OF_SIGMAR: AttackGame = {
  id: 'aos4',
  name: 'Age of Sigmar, fourth edition',
  reads: /\b(age of sigmar|aos)\b.*\b(4(\.\d+|th|e)?|fourth)\b/i,
  load: async () => (await import('./rules')).RULES,
};
