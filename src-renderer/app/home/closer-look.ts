// What the home adds once it is on screen, since it takes the events' code or a walk through the collection.
import { colourForName } from '#shared/armies/colours';
import { isRead } from '#shared/armies/muster';
import { counted } from '#shared/base/counted';
import { showNumber } from '#shared/base/locale';
import { quantityOf, type Entry } from '#shared/collection/entry';
import { ENTRIES, FIGURES } from '#shared/collection/show';
import { paintedOf, STAGES } from '#shared/collection/stages';
import { isOnlyWatched } from '#shared/events/follow';
import { viewEvent } from '#shared/events/view';
import { summaryOf } from '#shared/events/words';
import { armiesBehind, linesOf, progressOf } from '#shared/projects/board';
import { entriesOfProject } from '#shared/projects/projects';
import type { Records } from '#shared/records/records';
import { readSetting } from '#shared/records/settings';
import {
  COLLECTION,
  eventLead,
  gameInHand,
  latestEvents,
  MOST_FACES,
  projectLead,
  projectsByDate,
  type Face,
  type Lead,
} from './in-hand';

/** How many are looked into for one that is unfinished. */
const MOST_TRIED = 8;

export const game = (records: Records): Lead | undefined =>
  gameInHand(records, (each) => !isOnlyWatched(each, records));

/** The latest that is unfinished, or else the latest. */
export function event(records: Records): Lead | undefined {
  const events = latestEvents(records).slice(0, MOST_TRIED);
  const chosen = events.find((each) => !viewEvent(each, records).finished) ?? events[0];
  if (!chosen) return undefined;
  const view = viewEvent(chosen, records);
  const lead = { ...eventLead(chosen, records), detail: summaryOf(view) };
  if (view.finished) {
    const standing = view.champion === null ? 'Finished' : `Won by ${view.names[view.champion]}`;
    return { ...lead, heading: 'Last event', standing };
  }
  const progress = chosen.format === 'ladder' ? undefined : view.decided / (view.total || 1);
  return { ...lead, action: 'Carry on', progress };
}

/** Those with photos come first. */
function facesOf(entries: readonly Entry[]): Face[] {
  const pictured = entries.filter(({ photos }) => photos?.[0]).slice(-MOST_FACES);
  return [...new Set([...pictured, ...entries.slice(0, MOST_FACES)])]
    .slice(0, MOST_FACES)
    .map(({ name, army, photos }) => ({ name, colour: colourForName(army), photo: photos?.[0] }));
}

function painting(painted: number, figures: number): Pick<Lead, 'standing' | 'progress'> {
  const standing = `${showNumber(painted)} of ${counted(figures, FIGURES)} painted`;
  return { standing, progress: painted / (figures || 1) };
}

/** One whose army's files have not been read goes without its count: game data is too large to read for that. */
export function project(records: Records, today: string): Lead | undefined {
  for (const each of projectsByDate(records, today).slice(0, MOST_TRIED)) {
    const lead = { ...projectLead(each, records, today), faces: facesOf(entriesOfProject(each, records)) };
    if (!armiesBehind(each, records).every((army) => isRead(army, records))) return lead;
    const { painted, figures, left } = progressOf(linesOf(each, records), records);
    if (left > 0 || figures === 0)
      return { ...lead, ...painting(painted, figures), alarming: !!each.due && each.due < today };
  }
  return undefined;
}

export function collection(records: Records): Lead | undefined {
  const entries = records.all('entry');
  if (entries.length === 0) return undefined;
  const stages = readSetting(records, STAGES);
  let [figures, painted] = [0, 0];
  for (const entry of entries) {
    if (entry.ownership !== 'owned') continue;
    figures += quantityOf(entry);
    painted += paintedOf(entry, stages);
  }
  return {
    ...COLLECTION,
    detail: counted(entries.length, ENTRIES),
    faces: facesOf(entries),
    ...painting(painted, figures),
  };
}
