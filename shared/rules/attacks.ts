import type { Field } from '../base/fields';
import type { JsonObject } from '../base/json';
import type { Ability, Datasheet, WeaponLine } from '../engine/datasheet';
import type { Procedure } from '../engine/procedure';
import type { Unit } from '../engine/setup';
import type { Calculation } from './rule-set';

/** A game whose armies come from game data, and whose attacks we work out from their datasheets. */
export interface AttackGame {
  /** Begins its procedure's name on the command line, as in `ID.attack`. */
  id: string;
  name: string;
  /** The name that all its editions share. */
  series: string;
  /** Matches the name of the game data that it reads. */
  reads: RegExp;
  /** Throws a volley's `numbers` at a target that has lost so many wounds, and gives how many it has lost by the end. */
  play(numbers: JsonObject, lost: number, about: JsonObject): Procedure<number>;
  /** All else is loaded when it is first needed. */
  load(): Promise<AttackRules>;
}

/** The models of one member of a unit, as they stand. */
export interface Group {
  unitId: string;
  /** Its place among the unit's members. */
  member: number;
  name: string;
  /** With all that is its unit's. */
  sheet: Datasheet;
  /** At full strength. */
  count: number;
  left: number;
  /** The wounds that one of those left has lost. */
  hurt: number;
  /** Of a unit that has joined the one that it fights with. */
  leader: boolean;
}

/** What an ability may depend on. */
export interface Scene {
  /** A value for each of the game's facts. */
  facts: JsonObject;
  melee: boolean;
  /** The target's, squashed. */
  keywords: ReadonlySet<string>;
}

/** What an ability does. One that does none of these has no bearing on the dice. */
export interface Effect<Attack = unknown, Defence = unknown> {
  /** The facts that it depends on. */
  asks?: string[];
  /** A word by which the game knows the weapon when it chooses among them. */
  tag?: string;
  /** Changes the bearer's attacks. */
  attack?(attack: Attack, scene: Scene): void;
  /** Changes attacks at a unit whose models all have it. */
  against?(attack: Attack, scene: Scene): void;
  /** Changes how the bearer withstands an attack. */
  defence?(defence: Defence, scene: Scene): void;
}

/** A way of writing an ability, in lower case, and its effect given what the pattern captures. */
export type Phrase<Attack = unknown, Defence = unknown> = readonly [
  pattern: RegExp,
  effect: (...captured: string[]) => Effect<Attack, Defence> | null,
];

/** One model of a target. Those of one group share their `defence`. */
export interface Exposed<Defence = unknown> {
  /** How many it has left. */
  wounds: number;
  leader: boolean;
  defence: Defence;
}

/** Some weapons alike, aimed at a target. */
export interface Volley {
  /** Its numbers in a line, as they are after every ability. */
  working: string;
  numbers: JsonObject;
  /** The chance of each number of wounds lost after it, given the chance of each before it. */
  solve(lost: readonly number[]): number[];
}

/** A weapon that a group could use. */
export interface Carried {
  name: string;
  count: number;
  /** Those of its effects, and the squashed names of its abilities. */
  tags: string[];
  /** The wounds that one of them takes from the target, on average. */
  worth(): number;
}

export interface AttackRules<Attack = unknown, Defence = unknown> {
  calculation: Calculation;
  /** Whether a leader fights as part of the unit that it leads. */
  joinsLeaders: boolean;
  /** The squashed keyword of things that a list has together under one entry, though each fights by itself. */
  loneKeyword?: string;
  /** What cannot be seen from the datasheets. */
  facts: Field[];
  /** The facts that matter whatever the weapons' abilities are. */
  asks(melee: boolean): string[];
  phrases: readonly Phrase<Attack, Defence>[];
  /** Effects that a user might give to an ability, in words that `phrases` reads. */
  examples: string[];
  /** Matches the names of rules that a datasheet has only to explain a word. */
  glossary: RegExp;
  /** The label of the column that lists a weapon's abilities. */
  abilityColumn: RegExp;
  /** A weapon's numbers, or else the labels of those that cannot be read. */
  attackOf(line: WeaponLine): Attack | string[];
  /** Null if its stat line cannot be read. */
  defenceOf(sheet: Datasheet): Defence | null;
  /** Rules that a datasheet has as keywords or stats. */
  implied?(sheet: Datasheet): Ability[];
  /** What an ability of a datasheet does for a group, in words that `phrases` reads, or null if we cannot tell. */
  innate(ability: Ability, group: Group): string | null;
  /** Whether the unit's abilities pass by a weapon with these tags. */
  isApart?(tags: readonly string[]): boolean;
  /** How many of each weapon a group uses, unless the player says otherwise. */
  choose(weapons: readonly Carried[], group: Group, scene: Scene): number[];
  /** Whether wounds go to a leader before the unit that it leads. */
  leaderFirst?(facts: JsonObject): boolean;
  /** `models` are in the order in which they are hurt. */
  volley(attack: Attack, count: number, models: readonly Exposed<Defence>[], scene: Scene): Volley;
  /** Made-up units of each usual sort, to aim at and to try things with. */
  samples: Unit[];
  /** Our rulings, and whatever is unconfirmed, a sentence each. */
  rulings: string[];
}
