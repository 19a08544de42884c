import { duelAnswers } from '../games/duel/answers';
import { skirmashAnswers } from '../games/skirmash/answers';
import { commonAnswers, type Answering, type Memories } from '../lab/questions';

/** The answer to every question that a screen can ask. */
export function allAnswers(memories: Memories): Answering {
  return {
    ...commonAnswers(memories, async () => (await import('./games')).GAMES),
    ...duelAnswers(memories),
    ...skirmashAnswers(memories),
  };
}
