import { asList, chancesOf, type Chance } from '../dice/chances';
import { inputsOf } from '../engine/log';
import { distribution, TooManyPaths } from '../engine/odds';
import type { Play, Present } from '../engine/play';
import type { Asking } from '../engine/procedure';
import type { Answer } from '../engine/prompts';
import { answered, replayStep } from '../engine/run';
import type { Words } from '../rules/rule-set';

/** The exact odds of what a player is about to try. */
export interface Prospect {
  /** What is counted: "wounds", "successes". */
  counts: string;
  /** `chances[n]` is the chance of exactly `n`. */
  chances: number[];
}

/** Enough for sixty dice rolled three times over. The odds are worked out between two key presses. */
const MOST_PATHS = 60_000;

/** Of the whole attempt that a roll is part of, or else of the roll itself. Null where there is no count to give. */
export function prospectOf(prompt: Asking | null, words: Words): Prospect | null {
  if (prompt?.type !== 'dice') return null;
  const { attempt, reading } = prompt;
  if (attempt) {
    try {
      return {
        counts: words.term(prompt, attempt.counts),
        chances: attempt.chances?.() ?? distribution(attempt.rest, { mostPaths: MOST_PATHS }),
      };
    } catch (error) {
      if (!(error instanceof TooManyPaths)) throw error;
    }
  }
  if (reading.kind === 'total' && !reading.worth.every((worth) => Number.isInteger(worth) && worth >= 0))
    return null;
  if (reading.kind === 'table' && reading.good.length === 0) return null;
  const counted =
    reading.kind === 'table'
      ? { kind: 'total' as const, worth: reading.rows.map((row) => Number(reading.good.includes(row))) }
      : reading;
  const chances = asList(chancesOf({ ...prompt, reading: counted }) as Chance<number>[]);
  return { counts: reading.kind === 'total' ? 'total' : 'successes', chances };
}

/** The attempt that an answer would lead straight to, tried on a copy of the step. */
export function attemptAfter(play: Play, now: Present, answer: Answer): Asking | null {
  if (!now.prompt) return null;
  const inputs = [...inputsOf(now.log), answered(now.prompt, answer, 'player')];
  const { run, unfit } = replayStep(play.rules, play.opening.setup, now.before, inputs);
  return unfit === 0 && run.prompt?.attempt ? run.prompt : null;
}
