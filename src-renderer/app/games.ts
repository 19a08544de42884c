import type { Component, Snippet } from 'svelte';
import type { JsonObject } from '#shared/base/json';
import type { Line } from '#shared/engine/log';
import type { Present } from '#shared/engine/play';
import type { Force, Setup } from '#shared/engine/setup';
import type { RuleSet } from '#shared/rules/rule-set';
import type { Passage } from '#shared/tracker/chronicle';
import { BETWEEN_PEOPLE } from '../games/skirmash/setup/choices';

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
  rules: RuleSet;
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
  };
}

/** By rule set id. */
export const GAME_VIEWS: Record<string, GameViews | undefined> = {
  duel: {
    board: () => import('../games/duel/DuelBoard.svelte'),
    prospects: () => import('../games/duel/Prospects.svelte'),
  },
  joust: { board: () => import('../games/joust/JoustBoard.svelte') },
  skirmash: {
    virtual: {
      setup: () => import('../games/skirmash/setup/TableSetup.svelte'),
      play: () => import('../games/skirmash/TableGame.svelte'),
      forBout: { table: BETWEEN_PEOPLE },
    },
  },
};
