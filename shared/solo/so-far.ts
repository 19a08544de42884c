import type { JsonObject } from '../base/json';
import type { Aside } from '../engine/asides';
import type { Line } from '../engine/log';

/** All that solo play knows of a game. It is read from the log, and so follows undo and outlasts a restart. */
export interface SoFar {
  seed: number;
  asides: { aside: Aside; turn: string }[];
  /** The present one. */
  turn: string;
}

/** Some games call it the round. */
const turnIn = ({ round, turn }: JsonObject): string => JSON.stringify(round ?? turn ?? null);

export function soFarIn(
  seed: number,
  passages: readonly { before: JsonObject; log: readonly Line[] }[],
): SoFar {
  const asides = passages.flatMap(({ before, log }) =>
    log.flatMap((line) => (line.type === 'aside' ? { aside: line.aside, turn: turnIn(before) } : [])),
  );
  return { seed, asides, turn: turnIn(passages.at(-1)?.before ?? {}) };
}

/** The second key of `seeded` for each use of chance. The rules' own dice have the step's number there. */
export const STREAMS = { dice: -3, markers: -4, decks: -5 };
