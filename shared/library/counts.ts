import type { Records } from './records';

export type Counts = Record<'entries' | 'figures' | 'profiles' | 'armies' | 'games', number>;

/** What a library holds outside its bin. */
export function countRecords(records: Records): Counts {
  return {
    // No kind of record holds entries or figures.
    entries: 0,
    figures: 0,
    profiles: records.all('profile').length,
    armies: records.all('army').length,
    games: records.all('game').length,
  };
}
