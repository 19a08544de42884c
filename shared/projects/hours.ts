import { quantityOf, type Entry } from '../collection/entry';
import type { Records } from '../records/records';
import type { Session } from './records';
import { figuresMoved } from './sessions';

/** The time that some sessions gave to an entry. */
export interface Hours {
  entry: Entry;
  minutes: number;
  /** How many of its figures they worked on. */
  figures: number;
}

export function minutesOf(sessions: readonly Session[]): number {
  return sessions.reduce((sum, { minutes }) => sum + minutes, 0);
}

export function minutesByDay(sessions: readonly Session[]): Map<string, number> {
  const days = new Map<string, number>();
  for (const { on, minutes } of sessions) days.set(on, (days.get(on) ?? 0) + minutes);
  return days;
}

/** Each figure in a session has an equal share of it. The entry that took longest is first. */
export function hoursByEntry(sessions: readonly Session[], records: Records): Hours[] {
  const found = new Map<string, Hours>();
  for (const { minutes, work } of sessions) {
    const all = work.reduce((sum, { figures }) => sum + figures, 0);
    for (const { entryId, figures } of work) {
      const entry = records.get('entry', entryId ?? '');
      if (!entry || entry.deletedAt) continue;
      const hours = found.get(entry.id) ?? { entry, minutes: 0, figures: 0 };
      hours.minutes += (minutes * figures) / all;
      hours.figures = Math.max(hours.figures, figures);
      found.set(entry.id, hours);
    }
  }
  // Two sessions of five figures are the same five, unless the history shows that ten have moved on.
  const ids = new Set(sessions.map(({ id }) => id));
  return Array.from(found.values(), ({ entry, minutes, figures }) => {
    const moved = figuresMoved(entry.moves?.filter(({ session = '' }) => ids.has(session)) ?? []);
    return {
      entry,
      minutes,
      figures: Math.max(1, Math.min(quantityOf(entry), Math.round(Math.max(figures, moved)))),
    };
  }).sort((a, b) => b.minutes - a.minutes);
}
