import { STAGES, totalsOf } from '../collection/stages';
import type { Records } from '../records/records';
import { readSetting } from '../records/settings';

export type Counts = Record<'entries' | 'figures' | 'profiles' | 'armies' | 'games', number>;

/** What a library holds outside its bin. */
export function countRecords(records: Records): Counts {
  const { entries, figures } = totalsOf(records.all('entry'), readSetting(records, STAGES));
  return {
    entries,
    figures,
    profiles: records.all('profile').length,
    armies: records.all('army').length,
    games: records.all('game').length,
  };
}
