import { nameOf } from '#shared/base/names';
import { BOT_NAMES } from '#shared/games/skirmash/bots/decide';
import { MATCH_TABLES, type NamedTable } from '#shared/games/skirmash/studies/match-setting';
import { BOT_IDS, type BotId } from '#shared/games/skirmash/table/setting';
import type { Records } from '#shared/records/records';
import type { Choices } from '../../../../parts/lab-choices';
import type { Offer } from '../../../../screens/lab/parts/Pick.svelte';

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
