import type { JsonObject } from '../base/json';
import { stepsTo } from '../engine/history';
import type { Line } from '../engine/log';
import { present, type Play, type Present } from '../engine/play';
import { isUnseen } from '../scenarios/play/unseen';
import { hiddenUnits } from '../solo/markers';
import { soFarIn, type SoFar } from '../solo/so-far';

/** A step as the log shows it, finished or not. */
export interface Passage {
  /** Counted from 1. */
  number: number;
  before: JsonObject;
  state: JsonObject;
  log: readonly Line[];
}

/** The game so far, step by step. */
export function chronicle(play: Play, now: Present): Passage[] {
  const steps = stepsTo(play, play.game.at);
  const passages = steps.map(({ number, state, log }, index): Passage => {
    return { number, before: (steps[index - 1] ?? play.opening).state, state, log };
  });
  if (!now.result)
    passages.push({ number: steps.length + 1, before: now.before, state: now.state, log: now.log });
  return passages.map((passage) =>
    passage.log.some(isUnseen) ? { ...passage, log: passage.log.filter((line) => !isUnseen(line)) } : passage,
  );
}

/** The ids of the units that are under markers now. The end of the game reveals them all. */
export function hiddenIn(play: Play, soFar?: SoFar): string[] {
  if (play.game.result) return [];
  return [...hiddenUnits(soFar ?? soFarIn(play.game.seed, chronicle(play, present(play))))];
}

/** The lines that the last action of a person led to: what has just happened. */
export function latestLines(passages: readonly Passage[]): Set<Line> {
  const lines = new Set<Line>();
  for (const { log } of passages.slice(-3).reverse()) {
    for (const line of log.toReversed()) {
      lines.add(line);
      if (line.type !== 'note' && line.opens) return lines;
    }
  }
  return lines;
}
