import type { AttackGame } from '../../rules/attacks';
import { attackSequence, numbersSchema } from './procedure';

export const AGE_OF_SIGMAR: AttackGame = {
  id: 'aos4',
  name: 'Age of Sigmar, fourth edition',
  series: 'Age of Sigmar',
  reads: /\b(age of sigmar|aos)\b.*\b(4(\.\d+|th|e)?|fourth)\b/i,
  *play(stored, lost, about) {
    const numbers = numbersSchema.safeParse(stored).data;
    return numbers ? lost + (yield* attackSequence(numbers, about)) : lost;
  },
  load: async () => (await import('./rules')).RULES,
};
