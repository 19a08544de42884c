import { faultIn } from './answers';
import type { Asking } from './procedure';
import type { Answer, DicePrompt } from './prompts';

export type Typed =
  | { is: 'answer'; answer: Answer; faces: number[] }
  /** Good so far, with more dice to come. */
  | { is: 'partial'; faces: number[] }
  | { is: 'wrong'; why: string; faces: number[] };

/**
 * Reads what a player types for a roll. `6421` is four dice, and so is `6 4 2 1`; dice of ten sides or more need
 * the spaces. `=3` is the reading alone, and for a table `=2 1 0` is the dice in each row. `#2` is the result of
 * the whole attack.
 */
export function readTyped(prompt: Asking & DicePrompt, text: string): Typed {
  const typed = text.normalize('NFKC').trim();
  const sign = /^[=#]/.exec(typed)?.[0];
  const digits = sign ? typed.slice(1) : typed;
  if (/[^\d\s,;.+]/.test(digits))
    return { is: 'wrong', why: 'Type the number on each die, as in 6421.', faces: [] };
  const numbers = (digits.match(sign || prompt.sides > 9 ? /\d+/g : /\d/g) ?? []).map(Number);
  const faces = sign ? [] : numbers;
  const rows = rowsOf(prompt);
  const wanted = !sign ? prompt.count : sign === '=' && rows.length > 0 ? rows.length : 1;
  const possible = faces.every((face) => face >= 1 && face <= prompt.sides);
  if (numbers.length < wanted && possible) return { is: 'partial', faces };
  if (sign && numbers.length > wanted)
    return { is: 'wrong', why: `Type ${wanted} after ${sign}, not ${numbers.length} numbers.`, faces };
  if (sign === '#' && !prompt.attempt)
    return { is: 'wrong', why: 'This roll is not part of an attack.', faces };

  const tally = Object.fromEntries(rows.map((row, index) => [row, numbers[index]!]));
  const answer: Answer = !sign
    ? { type: 'faces', faces }
    : sign === '#'
      ? { type: 'result', value: numbers[0]! }
      : { type: 'reading', value: rows.length > 0 ? tally : numbers[0]! };
  const why = faultIn(prompt, answer);
  return why ? { is: 'wrong', why, faces } : { is: 'answer', answer, faces };
}

/** The rows of a roll's table from the lowest face up, or none if it is not read by a table. */
export function rowsOf({ reading }: DicePrompt): string[] {
  return reading.kind === 'table' ? [...new Set(reading.rows)] : [];
}
