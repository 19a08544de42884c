import type { Sentence } from './rule-set';

/** Something that runs down: wounds left, models left, crew. */
export interface Track {
  label: string;
  left: number;
  of: number;
}

export interface UnitView {
  id: string;
  /** `done` has nothing more to do for now; `out` is dead, destroyed or gone. */
  status: 'ready' | 'acting' | 'targeted' | 'done' | 'out';
  /** Its stats in one short line, each labelled: "M3 C4 S2", "Heavy infantry · 6″". */
  stats: string;
  /** The most telling one first: a crowded table has room for only that. */
  tracks: Track[];
  /** A word or two each for what the rules remember of it: "exhausted", "in melee with Hoplites". */
  tags: string[];
}

export interface SideView {
  /** The score, Command Points and the like. */
  counters: { label: string; value: number | string }[];
  units: UnitView[];
  /** What the side has lost so far, a phrase each: "14 of 80 figures", "31 of 160 points". */
  losses: string[];
}

/** What the tracker keeps in view. It is worked out from the state, at any prompt. */
export interface TableView {
  /** Where the game has got to, largest unit of time first: "Round 2 of 4", or "Day 1", "Turn 3", "Fire". */
  clock: string[];
  /** Whose go it is, or null when it is both sides' or nobody's. */
  active: number | null;
  sides: SideView[];
  /** Once the game is over, why it ended as it did. */
  verdict?: Sentence;
}
