import { accepts, describeAccepted, type Field } from '../base/fields';
import { chancesOf } from '../dice/chances';
import { readFaces, type DiceValue } from '../dice/reading';
import { seeded, throwDice } from '../dice/roller';
import type { Asking, Reply } from './procedure';
import type { Answer, DicePrompt, Facts, FactsPrompt, Prompt, Question } from './prompts';

/** Why this is no answer to the prompt, or null if it is one. */
export function faultIn(prompt: Asking, answer: Answer): string | null {
  if (answer.type === 'result' && prompt.attempt) {
    const { most } = prompt.attempt;
    const fits = Number.isInteger(answer.value) && answer.value >= 0 && answer.value <= most;
    return fits ? null : `The result must be a whole number from 0 to ${most}.`;
  }
  if (prompt.type === 'dice' && answer.type === 'faces') return faultInFaces(prompt, answer.faces);
  if (prompt.type === 'dice' && answer.type === 'reading') return faultInReading(prompt, answer.value);
  if (prompt.type === 'facts' && answer.type === 'facts') return faultInFacts(prompt, answer.facts);
  if (prompt.type === 'choice' && answer.type === 'option') {
    return prompt.options.some(({ id }) => id === answer.id) ? null : 'That is not one of the options.';
  }
  return 'That does not answer what is being asked.';
}

function faultInFaces({ count, sides }: DicePrompt, faces: number[]): string | null {
  const wrong = faces.find((face) => !Number.isInteger(face) || face < 1 || face > sides);
  if (wrong !== undefined) return `A die shows 1 to ${sides}, so it cannot be a ${wrong}.`;
  if (faces.length === count) return null;
  return `This roll is of ${count} ${count === 1 ? 'die' : 'dice'}, and you entered ${faces.length}.`;
}

function faultInReading(prompt: DicePrompt, value: DiceValue): string | null {
  const { count, reading } = prompt;
  if (reading.kind === 'table') {
    const rows = typeof value === 'object' ? Object.entries(value) : [];
    const fits = rows.every(
      ([row, dice]) => reading.rows.includes(row) && Number.isInteger(dice) && dice >= 0,
    );
    const dice = rows.reduce((sum, [, inRow]) => sum + inRow, 0);
    return fits && dice === count ? null : `The counts must add up to ${count}, one for each die.`;
  }
  const possible = chancesOf(prompt).map((chance) => chance.value);
  if (possible.includes(value)) return null;
  return `These dice come to between ${String(possible[0])} and ${String(possible.at(-1))}, and cannot give that.`;
}

function faultInFacts({ questions }: FactsPrompt, facts: Facts): string | null {
  for (const question of questions) {
    const field = fieldFor(question);
    if (!accepts(field, facts[question.id] ?? null)) return `That must be ${describeAccepted(field)}.`;
  }
  return null;
}

/** A question as a field, with ids for labels. */
export function fieldFor(question: Question): Field {
  if (question.type !== 'pick') return { ...question, label: question.id };
  const choices = question.options.map(({ id }) => ({ id, label: id }));
  return { type: 'pick', id: question.id, label: question.id, initial: question.initial, choices };
}

/** What the procedure is resumed with, for an answer without fault. */
export function replyTo(prompt: Prompt, answer: Answer): Reply {
  switch (answer.type) {
    case 'faces':
      return readFaces((prompt as DicePrompt).reading, answer.faces);
    case 'reading':
      return answer.value;
    case 'result':
      return answer;
    case 'option':
      return answer.id;
    case 'facts':
      return answer.facts;
  }
}

/** The app's own dice. They depend only on where in the game they are thrown, so an undo never re-rolls them. */
export function appFaces(prompt: DicePrompt, seed: number, step: number, roll: number): number[] {
  return throwDice(seeded(seed, step, roll), prompt.count, prompt.sides);
}

/** The answer of someone with no opinion: the first option, and the facts as they are offered. */
export function plainAnswer(prompt: Exclude<Prompt, DicePrompt>): Answer {
  if (prompt.type === 'choice') return { type: 'option', id: prompt.options[0]!.id };
  return {
    type: 'facts',
    facts: Object.fromEntries(prompt.questions.map(({ id, initial }) => [id, initial])),
  };
}
