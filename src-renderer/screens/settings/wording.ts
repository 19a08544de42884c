import type { Holdings } from '#shared/backups/api';
import { counted } from '#shared/base/counted';

export const HOLDING_NOUNS: Record<keyof Holdings, [one: string, many: string]> = {
  entries: ['entry', 'entries'],
  figures: ['figure', 'figures'],
  photos: ['photo', 'photos'],
  profiles: ['profile', 'profiles'],
  armies: ['army', 'armies'],
  games: ['game', 'games'],
  paints: ['paint', 'paints'],
  recipes: ['recipe', 'recipes'],
  projects: ['project', 'projects'],
  sessions: ['session', 'sessions'],
  events: ['event', 'events'],
  campaigns: ['campaign', 'campaigns'],
  results: ['logged result', 'logged results'],
};

/** "212 entries, 40 photos, 3 armies". */
export function holdingsInWords(holdings: Holdings): string {
  const told = (Object.keys(HOLDING_NOUNS) as (keyof Holdings)[]).filter(
    (key) => holdings[key] > 0 && !['figures', 'profiles', 'sessions'].includes(key),
  );
  return (
    told.map((key) => counted(holdings[key], HOLDING_NOUNS[key])).join(', ') ||
    'No entries, armies, games or events'
  );
}
