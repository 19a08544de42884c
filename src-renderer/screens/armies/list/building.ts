import { createContext } from 'svelte';
import type { Section } from '#shared/armies/lists/outline';
import type { Added } from '#shared/catalogues/edits';
import type { GameData } from '#shared/catalogues/entries/game-data';
import type { Currency, Evaluation } from '#shared/catalogues/evaluation';
import type { List } from '#shared/catalogues/list';

/** The list that is open, for every part of the builder. Reading it is reactive. */
export interface Building {
  readonly game: GameData;
  readonly list: List;
  readonly evaluation: Evaluation;
  readonly points: Currency | undefined;
  readonly outline: Section[];
  /** Of each force and unit, by its id. */
  readonly names: Map<string, string>;
  /** Makes one of the engine's edits as a change, and selects any force or unit that it adds. */
  edit(label: string, make: (game: GameData, list: List) => List | Added, merge?: string): void;
  select(id: string | undefined): void;
}

export const [useBuilding, provideBuilding] = createContext<Building>();
