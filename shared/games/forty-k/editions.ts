import type { AttackGame } from '../../rules/attacks';
import { attackSequence } from './procedure';
import { numbersSchema } from './schema';

export type Edition = 10 | 11;

const edition = (number: Edition, inWords: string): AttackGame => ({
  id: `40k${number}`,
  name: `Warhammer 40,000, ${inWords} edition`,
  series: 'Warhammer 40,000',
  reads: new RegExp(
    String.raw`\b(wh ?)?40(k|[,. ]?000)\b(?!.*kill team).*\b(${number}(th|e)|${inWords})\b`,
    'i',
  ),
  *play(stored, lost, about) {
    const numbers = numbersSchema.safeParse(stored).data;
    return numbers ? yield* attackSequence(numbers, lost, about) : lost;
  },
  load: async () => (await import('./rules')).rulesOf(number),
});

export const FORTY_K = [edition(10, 'tenth'), edition(11, 'eleventh')];
