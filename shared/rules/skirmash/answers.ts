import type { Answering, Memories } from '../../lab/questions';
import type { Attack, Harm } from '../../lab/skirmash-attacks';
import type { SkirmashOptions } from './options';
import type { SkirmashStats } from './state';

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
      const { harmTable } = await import('../../lab/skirmash-attacks');
      return quick(['harm', ask], () => harmTable(ask.attack, ask.attackers, ask.targets, ask.options));
    },
  };
}
