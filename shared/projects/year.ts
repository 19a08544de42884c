import { groupsOf } from '../base/groups';
import type { Entry } from '../collection/entry';
import { paintingsOf } from '../collection/paintings';
import { STAGES } from '../collection/stages';
import type { Records } from '../records/records';
import { readSetting } from '../records/settings';
import { longestRun } from './days';
import { minutesOf } from './hours';
import type { Session } from './records';
import { finishedSessions } from './sessions';

/** A year's painting, to be shown to others. So it has no prices, and of an entry only its name and first photo. */
export interface YearInReview {
  year: string;
  painted: number;
  /** From January. Figures that are dated by the year alone are in no month. */
  byMonth: number[];
  minutes: number;
  sessions: number;
  /** The days with a session or a move. */
  days: number;
  longestRun: number;
  /** The army of which most was painted. */
  army: string | null;
  /** Those with photos first, and then those of which most was painted. */
  finest: { name: string; painted: number; army?: string; photo?: NonNullable<Entry['photos']>[number] }[];
}

const MOST_SHOWN = 6;

export const sessionsIn = (year: string, records: Records): Session[] =>
  finishedSessions(records).filter(({ on }) => on.startsWith(year));

/** This year, and every other with a session or a move, the latest first. */
export function yearsPainted(records: Records, today: string): string[] {
  const years = new Set([today, ...records.all('session').map(({ on }) => on)].map((day) => day.slice(0, 4)));
  for (const { moves } of records.all('entry'))
    if (moves) for (const { on } of moves) years.add(on.slice(0, 4));
  return [...years].sort().reverse();
}

/** Figures that have since been sold were painted all the same. */
export function reviewYear(year: string, records: Records): YearInReview {
  const stages = readSetting(records, STAGES);
  const sessions = sessionsIn(year, records);
  const days = new Set(sessions.map(({ on }) => on));
  const byMonth = Array<number>(12).fill(0);
  const done: YearInReview['finest'] = [];
  for (const entry of records.all('entry')) {
    if (!entry.moves?.some(({ on }) => on.startsWith(year))) continue;
    for (const { on } of entry.moves) if (on.startsWith(year) && on.length === 10) days.add(on);
    let painted = 0;
    for (const { on, count } of paintingsOf(entry, stages)) {
      if (!on.startsWith(year)) continue;
      painted += count;
      if (on !== year) byMonth[Number(on.slice(5, 7)) - 1]! += count;
    }
    if (painted > 0) done.push({ name: entry.name, painted, army: entry.army, photo: entry.photos?.[0] });
  }
  const total = (some: typeof done): number => some.reduce((sum, { painted }) => sum + painted, 0);
  const armies = groupsOf(
    done.filter(({ army }) => army),
    ({ army }) => army!,
  )
    .map((some) => ({ army: some[0]!.army!, painted: total(some) }))
    .sort((a, b) => b.painted - a.painted);
  return {
    year,
    painted: total(done),
    byMonth,
    minutes: minutesOf(sessions),
    sessions: sessions.length,
    days: days.size,
    longestRun: longestRun(days),
    army: armies[0]?.army ?? null,
    finest: done
      .sort((a, b) => Number(!a.photo) - Number(!b.photo) || b.painted - a.painted)
      .slice(0, MOST_SHOWN),
  };
}
