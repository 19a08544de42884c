import type { JsonObject } from '../base/json';
import type { Line } from '../engine/log';
import type { DicePrompt } from '../engine/prompts';
import type { Setup, Unit } from '../engine/setup';

/** Something worth telling in a battle report. What it cost in models is read from the state, and is not said here. */
export type Deed =
  /** `manner` follows the target in a sentence: "uphill", "through hard cover". */
  | { is: 'shoot' | 'fight' | 'charge' | 'attack'; by: string[]; on: string[]; manner?: string }
  | { is: 'hurt'; unit: string; wounds: number }
  /** A charge by it or at it came to nothing. Each of `says` follows a "but". */
  | { is: 'foiled'; unit: string; says: string[] }
  /** They lost a melee, and gave ground. */
  | { is: 'beaten'; units: string[] }
  /**
   * Ways to say one thing, in the past tense, which suits names both singular and plural. Remarks of one topic take
   * them in turn. A crowded turn keeps the weightiest: a unit's destruction is 10, and a miss is 1.
   */
  | { is: 'remark'; topic: string; says: string[]; weight: number; heading?: string };

export interface Episode<Stats, Options, State> {
  log: readonly Line[];
  before: State;
  after: State;
  setup: Setup<Stats, Options>;
  /** A unit's name as it stands in a sentence: "the Hoplites". */
  name(unit: string): string;
}

/** What a game tells a battle report. Without any of it, turns, attacks and losses are still told. */
export interface Story<Stats = JsonObject, Options = JsonObject, State = JsonObject> {
  /** Where the state has no `round` or `turn`. `together` short turns make one part of the report. */
  turns?: { nouns: [string, string]; together: number; of(before: State): number };
  /** Of one finished step. */
  deeds?(episode: Episode<Stats, Options, State>): Deed[];
  /** Where a member's count is not of its figures, as a gun's is not of its crew. */
  headcount?: {
    noun(setup: Setup<Stats, Options>): string;
    /** At full strength, without a state. */
    of(unit: Unit<Stats>, setup: Setup<Stats, Options>, state?: State): number;
  };
  /** What each side has left, where that is not its models. */
  strength?: { name: string; of(state: State): number[] };
  /** Whose luck a roll is, where that is not its thrower's, or low is good. Null for one that is nobody's. */
  luck?(roll: DicePrompt, log: readonly Line[], setup: Setup<Stats, Options>): Luck | null | undefined;
  /** On the virtual table, the centre of each unit's base. */
  places?(state: State): Record<string, { x: number; y: number }> | undefined;
}

interface Luck {
  side: number;
  low?: boolean;
}

/** What a line of the log is about, with the id of its note or prompt, and of any option that was picked. */
export function gistOf(line: Line): { id: string; about: JsonObject; dice: boolean; picked?: string } {
  if (line.type === 'note') return { id: line.id, about: line.about, dice: false };
  if (line.type !== 'answered') return { id: line.type, about: {}, dice: false };
  const { prompt, answer } = line;
  const gist = { id: prompt.id, about: prompt.about, dice: prompt.type === 'dice' };
  return answer.type === 'option' ? { ...gist, picked: answer.id } : gist;
}

/** For a line that names the `unit` or `units` that attack, and their `target` or `targets`. */
export function assault(is: Extract<Deed, { by: string[] }>['is'], about: JsonObject, manner?: string): Deed {
  const ids = (given: unknown): string[] => [given].flat().filter((id) => typeof id === 'string');
  return { is, by: ids(about.units ?? about.unit), on: ids(about.targets ?? about.target), manner };
}

export function remark(topic: string, weight: number, ...says: string[]): Extract<Deed, { is: 'remark' }> {
  return { is: 'remark', topic, weight, says };
}
