import { MATCH_TABLES, type NamedTable } from '#shared/lab/match-setting';
import { nameOf } from '#shared/library/names';
import type { Records } from '#shared/library/records';
import { BOT_NAMES } from '#shared/rules/skirmash/bots/decide';
import { BOT_IDS, type BotId } from '#shared/rules/skirmash/table/setting';
import type { Choices } from '../choices';
import type { Offer } from '../parts/Pick.svelte';

export const GAME_COUNTS = [10, 50, 100, 400, 1000, 4000, 10_000, 40_000];
export const HIGHEST_SEED = 2 ** 31;

export const BOT_OFFERS: Offer[] = BOT_IDS.map((id) => ({ id, label: BOT_NAMES[id].name }));

export function botIn(choices: Choices, key: string): BotId {
  return BOT_IDS.find((id) => id === choices.get(key)) ?? 'greedy';
}

/** What every study of matches asks. */
export interface Conditions {
  tables: (NamedTable & Offer)[];
  table: NamedTable;
  games: number;
  seed: number;
}

export function conditionsIn(choices: Choices, records: Records, usualGames: number): Conditions {
  const saved = records
    .all('layout')
    .map((layout) => ({ id: layout.id, label: nameOf(layout), group: 'Your layouts', table: layout.board }));
  const tables = [...MATCH_TABLES, ...saved];
  const seed = choices.get('seed') ?? '';
  return {
    tables,
    table: tables.find(({ id }) => id === choices.get('table')) ?? tables[0]!,
    games: GAME_COUNTS.find((count) => String(count) === choices.get('games')) ?? usualGames,
    seed: /^\d+$/.test(seed) && Number(seed) <= HIGHEST_SEED ? Number(seed) : 1,
  };
}
