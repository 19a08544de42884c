import { fieldFor } from '../engine/answers';
import type { Facts, FactsPrompt, Question } from '../engine/prompts';
import { accepts } from '../fields';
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

function lastAnswer({ remember }: Question, passages: readonly Passage[]): Facts[string] | undefined {
  for (const { log } of passages.toReversed()) {
    for (const line of log.toReversed()) {
      if (line.type !== 'answered' || line.prompt.type !== 'facts' || line.answer.type !== 'facts') continue;
      const asked = line.prompt.questions.find((question) => question.remember === remember);
      if (asked) return line.answer.facts[asked.id];
    }
  }
  return undefined;
}
