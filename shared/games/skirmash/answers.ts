import type { Answering, Memories } from '../../lab/questions';
import type { SkirmashOptions } from './options';
import type { SkirmashStats } from './state';
import type { Attack, Harm } from './studies/attacks';

declare module '../../lab/questions' {
  interface Questions {
    harm: {
      ask: { attack: Attack; attackers: SkirmashStats[]; targets: SkirmashStats[]; options: SkirmashOptions };
      answer: Harm[][];
    };
  }
}

export function skirmashAnswers({ quick }: Memories): Answering<'harm'> {
  return {
    async harm(ask) {
      const { harmTable } = await import('./studies/attacks');
      return quick(['harm', ask], () => harmTable(ask.attack, ask.attackers, ask.targets, ask.options));
    },
  };
}
