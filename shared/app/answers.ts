import { commonAnswers, type Answering, type Memories } from '../lab/questions';
import { duelAnswers } from '../rules/duel/answers';
import { skirmashAnswers } from '../rules/skirmash/answers';

/** The answer to every question that a screen can ask. */
export function allAnswers(memories: Memories): Answering {
  return {
    ...commonAnswers(memories, async () => (await import('../rules/registry')).GAMES),
    ...duelAnswers(memories),
    ...skirmashAnswers(memories),
  };
}
