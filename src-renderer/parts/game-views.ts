import { createContext, type Component, type Snippet } from 'svelte';
import type { JsonObject } from '#shared/base/json';
import type { Line } from '#shared/engine/log';
import type { Present } from '#shared/engine/play';
import type { Answer } from '#shared/engine/prompts';
import type { Force, Setup } from '#shared/engine/setup';
import type { RecordOf, Records } from '#shared/records/records';
import { gamesOffered } from '#shared/rules/picked';
import type { Playable } from '#shared/rules/rule-set';
import type { Passage } from '#shared/tracker/chronicle';
import type { Table } from '#shared/tracker/scored/state';
import { href } from '../navigation/routes';
import type { Choices } from './lab-choices';

type Lazy<Props extends object> = () => Promise<{ default: Component<Props> }>;

export interface ProspectsProps {
  force: Force;
  unitId: string;
  options: JsonObject;
  /** The link that starts a game between the unit and another profile. */
  fightLink(profileId: string): string;
}

export interface BoardProps {
  setup: Setup;
  state: JsonObject;
  /** Null in a replay. */
  now: Present | null;
  bed: boolean;
}

export interface VirtualSetupProps {
  rules: Playable;
  /** As the form has it so far. */
  setup: Setup;
  query: URLSearchParams;
  /** The set-up form, with these choices in it. */
  form: Snippet<[choices: Snippet]>;
  /** Bound: what the choices add to the scenario. */
  added: JsonObject;
  onstart: () => void;
}

export interface VirtualPlayProps {
  standing: JsonObject;
  /** The steps that led to `standing`. */
  passages: readonly Passage[];
  /** False in a replay. */
  live: boolean;
  bed: boolean;
  oninspect: (unit: string) => void;
  /** The tracker's panes, with this table and this prompt in them. The log leaves out what the table shows. */
  panes: Snippet<[table: Snippet, prompt: Snippet, isShown: (line: Line) => boolean]>;
}

export interface ActionProps {
  table: Table;
  /** The unit whose datasheet was last opened. */
  unit: string | null;
  /** Picks the action and gives it these answers, as one undo. The tracker asks whatever is left. */
  begin: (answers: Answer[]) => void;
  onclose: () => void;
}

/** What a game draws for itself. Everything else comes from its declaration. */
export interface GameViews {
  /** In the tracker, in place of the tiles of its units. */
  board?: Lazy<BoardProps>;
  /** Beneath the card in the army editor: how the unit would fare. */
  prospects?: Lazy<ProspectsProps>;
  /** For a game that can be played on the virtual table, as it is when its scenario has a `table`. */
  virtual?: {
    setup: Lazy<VirtualSetupProps>;
    play: Lazy<VirtualPlayProps>;
    /** What an event's bout, which has no set-up screen, adds to its scenario. */
    forBout: JsonObject;
    /** The query that opens its set-up with a bot for the other side. */
    againstBot?: Record<string, string>;
  };
  /** Its part of the Lab. */
  lab?: {
    /** In the order of their tabs. A study's route is `#/lab/ID`, so no two share one, even of different games. */
    studies: readonly { id: string; label: string }[];
    view: Lazy<{ studyId: string; choices: Choices }>;
  };
}

/** All that the games bring to the screens, which name none of them. */
export interface GameScreens {
  /** By rule set id. */
  views: Record<string, GameViews | undefined>;
  /** By the id of a scored game's `TableAction`: a dialog that prepares it. One without is asked prompt by prompt. */
  actions: Record<string, Lazy<ActionProps> | undefined>;
  /** For rule sets that the user writes. */
  ownRules: {
    start: Lazy<Record<string, never>>;
    editor: Lazy<{ record: RecordOf<'ruleSet'>; query: URLSearchParams }>;
    menu: Lazy<{ record: RecordOf<'ruleSet'> }>;
  };
}

export const [useGames, provideGames] = createContext<GameScreens>();

/** Sets up the first game that has a bot, if one that is offered has. */
export function botLink({ views }: GameScreens, records: Records): string | undefined {
  const isOffered = gamesOffered(records);
  const [ruleSet, game] =
    Object.entries(views).find(([id, game]) => game?.virtual?.againstBot && isOffered(id)) ?? [];
  return ruleSet && href('play/new', { ruleSet, ...game?.virtual?.againstBot });
}
