import { allAnswers } from '#shared/app/answers';
import type { Answering } from '#shared/lab/questions';
import type { OddsCache } from './cache';

/** `version` is part of every cache key, so that odds solved under older code are never shown. */
export function oddsService(quick: OddsCache, version: string, lasting = quick): Answering {
  return allAnswers({
    quick: (inputs, solve) => quick.remembered([version, inputs], solve),
    lasting: (inputs, solve) => lasting.remembered([version, inputs], solve),
  });
}
