import type { Component } from 'svelte';
import type { Present } from '#shared/engine/play';
import type { Force, Setup } from '#shared/engine/setup';
import type { JsonObject } from '#shared/json';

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

/** What a game draws for itself. Everything else comes from its declaration. */
export interface GameViews {
  /** In the tracker, in place of the tiles of its units. */
  board?: Lazy<BoardProps>;
  /** Beneath the card in the army editor: how the unit would fare. */
  prospects?: Lazy<ProspectsProps>;
}

/** By rule set id. */
export const GAME_VIEWS: Record<string, GameViews | undefined> = {
  duel: {
    board: () => import('./duel/DuelBoard.svelte'),
    prospects: () => import('./duel/Prospects.svelte'),
  },
  joust: { board: () => import('./joust/JoustBoard.svelte') },
};
