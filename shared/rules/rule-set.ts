import type { GameRules } from '../engine/game-rules';
import type { ChoicePrompt, FactsPrompt, Note, Option, Prompt, Question } from '../engine/prompts';
import type { Force, Setup } from '../engine/setup';
import type { Field } from '../fields';
import type { JsonObject } from '../json';

/** Whose rule it is. A ruling of ours is never shown as the author's. */
export type Source = 'author' | 'ruling' | 'variant';

/** One statement of the reference. */
export interface Rule {
  id: string;
  source: Source;
  /** The name of what it defines, such as a special rule. */
  term?: string;
  text: string;
  table?: { head: string[]; rows: string[][] };
  /** The ids of the house-rule options that change it. */
  options?: string[];
}

export interface Chapter {
  title: string;
  rules: Rule[];
}

/** Something that house rules can change. Options of one `group` are edited together. */
export type HouseOption = Field & { source: Source; group: string };

/** Words for the player, with the id of the rule in the reference that lies behind them. */
export interface Sentence {
  text: string;
  rule?: string;
}

/** Something to put right, or just to know. It says what to do, and never blocks. */
export interface Warning extends Sentence {
  level: 'illegal' | 'note';
}

export interface Assessment {
  /** Null in a game without points. */
  cost: number | null;
  budget: number | null;
  /** How the cost and the budget come about, a line for each part. */
  working: string[];
  warnings: Warning[];
}

/** All that is needed to play a figure or a unit, as it goes on a card. */
export interface CardFace {
  name: string;
  /** Its class or troop type. */
  subtitle: string;
  /** Its cost, such as "15 of 15 points". */
  cost: string | null;
  /** Why it is illegal, in a few words each. */
  flags: string[];
  stats: { label: string; value: string }[];
  tables: { title: string; head: string[]; rows: string[][] }[];
  rules: { term: string; text: string; source: Source }[];
  /** Rows of boxes to tick: Health, wounds, casualties. */
  tracks: { label: string; boxes: number }[];
}

/** Words for what the engine holds as ids and numbers. */
export interface Words {
  /** What is asked now, and why: "Albert throws 4 dice to hit: 4+ (5+, Skilled)". */
  prompt(prompt: Prompt): Sentence;
  option(prompt: ChoicePrompt, option: Option): string;
  question?(prompt: FactsPrompt, question: Question): string;
  /** A row of a dice table, or a value that a question offers. */
  term(prompt: Prompt, id: string): string;
  note(note: Note): Sentence;
}

/** An army that ships with the app. Members of one name share a profile. */
export interface Sample<Stats = JsonObject> {
  name: string;
  blurb: string;
  colour: string;
  units: { name?: string; traits?: JsonObject; members: { name: string; stats: Stats; count: number }[] }[];
}

/** A game, declared once. The builder, the cards, the tracker, the reference and the odds all read this. */
export interface RuleSet<Stats = JsonObject, Options = JsonObject, State = JsonObject> {
  id: string;
  name: string;
  blurb: string;
  /** Whose game it is, and where it was published. */
  credit: string;
  /** What this game calls things, singular and plural: combatant and stable, figure and side. */
  nouns: Record<'profile' | 'army', [string, string]>;
  options: HouseOption[];
  /** The rules in words, with the numbers that these options give. */
  reference(options: Options): Chapter[];
  profile: {
    fields(options: Options): Field[];
    assess(stats: Stats, options: Options): Assessment;
    card(name: string, stats: Stats, options: Options): CardFace;
  };
  army: {
    /** `stable`: each unit is one figure, and a game is between two of them. `units`: whole armies meet. */
    shape: 'stable' | 'units';
    /** What is true of the army as a whole; each profile's own warnings come from `profile.assess`. */
    assess?(force: Force<Stats>, options: Options): Assessment;
  };
  samples: Sample<Stats>[];
  game: GameRules<Stats, Options, State> & {
    words(setup: Setup<Stats, Options>): Words;
    /** What the step that starts from this state is called: "Turn 3: Albert". */
    title(state: State, setup: Setup<Stats, Options>): string;
    /** For games whose results last: each side's stats once this game is over. */
    aftermath?(
      state: State,
      setup: Setup<Stats, Options>,
    ): { profileId: string; before: Stats; after: Stats }[];
  };
}
