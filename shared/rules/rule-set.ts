import type { Field } from '../base/fields';
import type { JsonObject } from '../base/json';
import type { Draw } from '../dice/roller';
import type { Datasheet } from '../engine/datasheet';
import type { GameRules } from '../engine/game-rules';
import type { Procedure } from '../engine/procedure';
import type { ChoicePrompt, FactsPrompt, Note, Option, Prompt, Question } from '../engine/prompts';
import type { Force, Setup, Unit } from '../engine/setup';
import type { Aid } from './aids';
import type { Inventable } from './inventions';
import type { Solver } from './pairings';
import type { Story } from './story';
import type { TableView } from './table-view';

/** Whose rule it is. A ruling of ours is never shown as the author's. A `plain` rule is of a game that has no author to tell from us. */
export type Source = 'plain' | 'author' | 'ruling' | 'variant' | 'own';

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
  /** Of no use with real figures, and so left off the printed reference. */
  screenOnly?: true;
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

/** What a stat does at its present value. */
export interface Effect {
  field: string;
  text: string;
  tone: 'good' | 'bad' | 'plain';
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
  /** Only a datasheet's weapons have `remarks`: for each row, what is said under its name. */
  tables: { title: string; head: string[]; rows: string[][]; remarks?: string[] }[];
  /** Weapons whose effect changes with range, nearest band first: `{ label: '6"', value: '4+' }`. */
  ranges?: { title: string; bands: { label: string; value: string }[] }[];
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
  /** The ids of the questions that ask for a length. */
  inInches?: readonly string[];
  /** A row of a dice table, a value that a question offers, or what an attempt counts. */
  term(prompt: Prompt, id: string): string;
  note(note: Note): Sentence;
}

/** An army that ships with the app. Members of one name share a profile. */
export interface Sample<Stats = JsonObject> {
  name: string;
  blurb: string;
  colour: string;
  traits?: JsonObject;
  units: {
    name?: string;
    traits?: JsonObject;
    members: { name: string; stats: Stats; count: number; notes?: string; datasheet?: Datasheet }[];
  }[];
}

/** Some figures of one profile. */
export type Figures<Stats = JsonObject> = Sample<Stats>['units'][number]['members'][number];

/** The arguments of a calculation that follow from a profile, with one of its weapons if it has a choice. */
export interface Filling {
  weapon?: string;
  values: JsonObject;
}

/** One roll or attack whose exact odds can be asked for, by the very procedure that is played. */
export interface Calculation<Options = JsonObject, Stats = JsonObject> {
  /** Follows the rule set's id on the command line, as in `skirmash.shoot`. */
  id: string;
  name: string;
  /** What it comes to: "wounds". */
  counts: string;
  arguments(options: Options): Field[];
  /** Its arguments give the target's size. Otherwise that is taken to be too large to run out of figures or wounds. */
  bounded?: true;
  run(values: JsonObject, options: Options): Procedure<number>;
  /** The odds of `run`, where there are too many ways for its dice to fall to try them all. */
  chances?(values: JsonObject, options: Options): number[];
  /** Where the odds rest on a number that the rules could not give, such as a division by zero. */
  cautions?(values: JsonObject, options: Options): string[];
  /** The ways in which these figures can take each part. There are none for figures that cannot. */
  asAttacker?(figures: Figures<Stats>, options: Options): Filling[];
  asTarget?(figures: Figures<Stats>, options: Options): Filling[];
}

/** A row of the table that a knock-out is rolled on. Each row is as likely as any other. */
export interface Injury {
  name: string;
  /** What it adds to numeric stats, by their ids. None for a row that does no harm. */
  changes: Record<string, number>;
  /** What it does, in the words of a player who wrote the table. */
  text?: string;
}

/** What a campaign needs to know of a game. Without any of it, wins, rivals and ratings are still kept. */
export interface CampaignRules<Stats = JsonObject, Options = JsonObject, State = JsonObject> {
  /** For a stable whose losers are knocked out. */
  injuries?: Injury[];
  /** For a stable that is built with points: the same build, with this many more to spend. */
  withPoints?(stats: Stats, points: number): Stats;
  /** For a stable whose wins tell in later games: the same stats, with this many more. */
  withWins?(stats: Stats, wins: number): Stats;
  /** For armies: how many are left of each member of a unit, those hit and not yet taken off being lost. */
  survivors?(state: State, setup: Setup<Stats, Options>, unitId: string): number[];
  /** The units that are attacking at this prompt or note. They share the kills of its step. */
  attackers?(about: JsonObject): string[];
}

/** How a game is played: its rules for the engine, and what the player reads. */
interface Playing<Stats, Options, State> extends GameRules<Stats, Options, State> {
  /** The fields of a set-up's `scenario`: what the players agree before they start. */
  scenario?(options: Options): Field[];
  /** What is amiss between the sides, such as unequal numbers. Each army's own faults come from `army.assess`. */
  assess?(setup: Setup<Stats, Options>): Warning[];
  /** What the tracker shows. A game that has a board of its own needs none. */
  view?(state: State, setup: Setup<Stats, Options>): TableView;
  /** Exact chances to show beside a prompt, of what is no single attempt, such as who wins a melee. */
  odds?(
    prompt: Prompt,
    state: State,
    setup: Setup<Stats, Options>,
  ): { label: string; chance: number }[] | null;
  words(setup: Setup<Stats, Options>): Words;
  /** What the step that starts from this state is called: "Turn 3: Albert". */
  title(state: State, setup: Setup<Stats, Options>): string;
  /** The same for all the steps of one turn, where the title is not. */
  turn?(state: State): string;
  /** What it tells a battle report. */
  story?: Story<Stats, Options, State>;
  /** For games whose results last: each side's stats once this game is over. */
  aftermath?(
    state: State,
    setup: Setup<Stats, Options>,
  ): { profileId: string; before: Stats; after: Stats }[];
}

/** A game, declared once, with only the parts that it has. The builder, cards, tracker, reference and odds read this. */
export interface RuleSet<Stats = JsonObject, Options = JsonObject, State = JsonObject> {
  id: string;
  name: string;
  blurb: string;
  /** Whose game it is, and where it was published. */
  credit: string;
  /** The data that it was made from, if it was. A game keeps a copy. */
  definition?: JsonObject;
  /** The game whose rosters it plays, if there is one. */
  system?: string;
  /** What this game calls things, singular and plural: combatant and stable, figure and side. */
  nouns: Record<'profile' | 'army', [string, string]>;
  options: HouseOption[];
  /** The troop types and weapons that the user can add. The option of each is among `options`. */
  inventables?: Inventable<Stats, Options>[];
  /** For values that are each allowed but clash: what is played instead. */
  checkOptions?(options: Options): Warning[];
  /** The rules in words, with the numbers that these options give. */
  reference(options: Options): Chapter[];
  profile: {
    /** Given a profile's stats, only the fields that apply to it; without, all of them. */
    fields(options: Options, stats?: Stats, datasheet?: Datasheet): Field[];
    /** What each stat does at its present value, shown beside it as it is set. */
    effects?(stats: Stats, options: Options): Effect[];
    /** For games that roll their figures up. `free` names the fields that the dice leave to the player. */
    random?(draw: Draw, options: Options): { stats: Stats; free: string[] };
    /** The stats that a game begins with, where some are kept in the house rules. */
    settled?(stats: Stats, options: Options): Stats;
    assess(stats: Stats, options: Options, datasheet?: Datasheet): Assessment;
    card(name: string, stats: Stats, options: Options, datasheet?: Datasheet): CardFace;
    /** For a rule set that can be deleted: a profile with all that it says of it put into a datasheet. */
    writtenOut?(name: string, stats: Stats, datasheet?: Datasheet): { stats: Stats; datasheet: Datasheet };
  };
  army: {
    /**
     * `stable`: each unit is one figure, and a game is between two of them. `figures`: armies meet, and every
     * figure acts alone. `units`: armies meet, and a unit's figures act together.
     */
    shape: 'stable' | 'figures' | 'units';
    /** The fields of an army's `traits`, such as a points limit. */
    traits?(options: Options): Field[];
    /** The fields of a unit's `traits`. */
    unitTraits?(options: Options, unit?: Unit<Stats>): Field[];
    /** Ready-made units that the builder adds with a click. */
    kit?: Sample<Stats>['units'];
    /** How many miniatures a member needs, where that is not its count: a gun and its crew. */
    miniatures?(member: Unit<Stats>['members'][number], options: Options): number;
    assessUnit?(unit: Unit<Stats>, options: Options): Assessment;
    /** One card for a whole unit. Without it, each profile has its own. */
    unitCard?(unit: Unit<Stats>, options: Options): CardFace;
    /** What is true of the army as a whole; each profile's own warnings come from `profile.assess`. */
    assess?(force: Force<Stats>, options: Options): Assessment;
  };
  /** Things to print and play with, for these armies. The armies may be none. */
  aids?(options: Options, forces: Force<Stats>[]): Aid[];
  samples: Sample<Stats>[];
  /** For a stable, in an event. */
  bouts?: {
    /** Whether each side is down, in the last state of a fight. With this, a loser by a typed result is down too. */
    knockedOut?(state: State): [boolean, boolean];
    /** What a win adds to the winner's stats, for all its later bouts. */
    prize?: Record<string, number>;
  };
  /** For a stable whose fights can be solved exactly. It is loaded when first needed. */
  solver?(): Promise<Solver<Stats, Options>>;
  campaign?: CampaignRules<Stats, Options, State>;
  calculations?: Calculation<Options, Stats>[];
  /** Without it, a game has lists and cards, and is not offered in Play or Events. */
  game?: Playing<Stats, Options, State>;
}

/** A rule set that can be played. */
export type Playable<Stats = JsonObject, Options = JsonObject, State = JsonObject> = RuleSet<
  Stats,
  Options,
  State
> & { game: Playing<Stats, Options, State> };
