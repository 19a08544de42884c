import { accepts } from '../base/fields';
import { fieldFor } from '../engine/answers';
import type { Answered } from '../engine/log';
import type { ChoicePrompt, Facts, FactsPrompt, Question } from '../engine/prompts';
import type { Passage } from './chronicle';

/** The answers that a form starts from: the last given to each remembered question, if it is still possible. */
export function startingFacts(prompt: FactsPrompt, passages: readonly Passage[]): Facts {
  return Object.fromEntries(
    prompt.questions.map((question) => {
      const last = question.remember === undefined ? undefined : lastAnswer(question, passages);
      return [question.id, last !== undefined && accepts(fieldFor(question), last) ? last : question.initial];
    }),
  );
}

/** The place of the option that a choice starts from: the last picked, if it is remembered and still offered. */
export function startingOption({ options, remember }: ChoicePrompt, passages: readonly Passage[]): number {
  if (remember === undefined) return 0;
  for (const { prompt, answer } of latestFirst(passages)) {
    if (prompt.type === 'choice' && answer.type === 'option' && prompt.remember === remember)
      return Math.max(
        options.findIndex(({ id }) => id === answer.id),
        0,
      );
  }
  return 0;
}

function lastAnswer({ remember }: Question, passages: readonly Passage[]): Facts[string] | undefined {
  for (const { prompt, answer } of latestFirst(passages)) {
    if (prompt.type !== 'facts' || answer.type !== 'facts') continue;
    const asked = prompt.questions.find((question) => question.remember === remember);
    if (asked) return answer.facts[asked.id];
  }
  return undefined;
}

function* latestFirst(passages: readonly Passage[]): Generator<Answered> {
  for (const { log } of passages.toReversed())
    yield* log.filter((line) => line.type === 'answered').reverse();
}
