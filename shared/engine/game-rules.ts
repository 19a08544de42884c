import type { Field } from '../base/fields';
import type { Json, JsonObject } from '../base/json';
import type { Procedure } from './procedure';
import type { Answer, Prompt } from './prompts';
import type { Setup, Unit } from './setup';

export interface Result {
  /** The winning side, or null for a draw. */
  winner: number | null;
}

/** Each side's score, in a game that keeps one. */
export interface Score {
  /** What is counted: "Kills". */
  name: string;
  sides: [number, number];
}

/** The keys that lead to a value in the state or, after `stats`, a unit's id and a member's place, to one of its stats. */
export type Path = (string | number)[];

/** A value that a player may set by hand. */
export interface Correctable {
  path: Path;
  /** What it is now, where the state does not say. */
  value?: Json;
  /** For a count of what has been lost. The player sees and sets what is left of this many, as on the unit's tile. */
  outOf?: number;
  /** Whose value it is: a figure's name, a side's, or "Game". */
  subject: string;
  field: Field;
  /** Whether changing it cuts the present step short, as changing whose turn it is must. */
  endsStep?: boolean;
}

/** What the engine needs in order to play a game. */
export interface GameRules<Stats = JsonObject, Options = JsonObject, State = JsonObject> {
  /** The id of every prompt that the game can ask. The fuzzer fails on one that it never reaches. */
  prompts: readonly string[];
  /** The state before the first step: plain JSON, as after every step. The keys `umpire`, `stats` and `sheet` are the engine's. */
  start(setup: Setup<Stats, Options>): State;
  /**
   * One step, such as a turn or a volley. It changes `state` in place, and gives the same prompts for the same
   * answers. A correction may change `state` while it waits at a prompt. A step that changes nothing before its
   * first prompt is begun again after a correction there, so its options are never out of date.
   */
  step(state: State, setup: Setup<Stats, Options>): Procedure;
  /** Why an answer that fits its prompt is still against the rules, as a move into a building is. */
  refusal?(prompt: Prompt, answer: Answer, state: State, setup: Setup<Stats, Options>): string | null;
  /** Null while the game goes on. Asked between steps, and after a correction. */
  result(state: State, setup: Setup<Stats, Options>): Result | null;
  /** As it stands, however the game ends. */
  score?(state: State, setup: Setup<Stats, Options>): Score | null;
  correctable(state: State, setup: Setup<Stats, Options>): Correctable[];
  /** Brings the rest of the state into line with a value that has just been corrected. */
  afterCorrection?(state: State, setup: Setup<Stats, Options>, path: Path): void;
  /** Brings a unit on in mid-game. It is already in `setup`. A game without this takes no reinforcements. */
  reinforce?(
    state: State,
    setup: Setup<Stats, Options>,
    side: number,
    unit: Unit<Stats>,
    zone?: string,
  ): void;
}
