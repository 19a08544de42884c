import type { Change } from '../records/changes';
import { leagueKeys } from './league';
import { isMeeting, type Bout, type EventView } from './model';
import { ledgerOf } from './sheets';
import { viewWith } from './view';

export interface Disturbance {
  /** The bouts, as they are now, whose results or unfinished games would no longer count. */
  lost: Bout[];
  /** Unplayed bouts that would have other sides, or would be gone. One that only gains a side is not listed. */
  repaired: { before: Bout; after: Bout | null }[];
  /** The bouts, as they would be, that would become walkovers. */
  walkovers: Bout[];
  /** Walkovers, as they would be, that would have to be played after all. */
  reopened: Bout[];
  /** The event as it would then stand. */
  after: EventView;
}

/** What a change from `edits.ts` would upset, besides the result that it sets. Nothing is applied. */
export function disturbedBy(view: EventView, { put, remove }: Change): Disturbance {
  const sheets = new Map(view.sheets.map((sheet) => [sheet.id, sheet]));
  let { event } = view;
  for (const id of remove) sheets.delete(id);
  for (const record of put) {
    if (record.kind === 'boutSheet' && record.eventId === event.id) sheets.set(record.id, record);
    if (record.kind === 'event' && record.id === event.id) event = record;
  }
  const left = [...sheets.values()];
  const after = viewWith(event, ledgerOf(left), view.rules, left);
  const inLeague =
    event.format === 'league' &&
    new Map([view, after].flatMap(({ bouts }) => [...leagueKeys(bouts.values())]));
  const keyOf = (bout: Bout): string => {
    if (inLeague) return inLeague.get(bout)!;
    return event.format === 'swiss' && isMeeting(bout)
      ? `${bout.round}:${bout.sides.toSorted()}`
      : `${bout.id}:${bout.sides}`;
  };
  const kept = new Map([...after.bouts.values()].map((bout) => [keyOf(bout), bout]));
  const disturbance: Disturbance = { lost: [], repaired: [], walkovers: [], reopened: [], after };
  const wereWalkovers = new Set<string>();
  for (const before of view.bouts.values()) {
    const same = kept.get(keyOf(before));
    const inItsPlace = after.bouts.get(before.id) ?? null;
    if (before.outcome?.by === 'walkover') {
      wereWalkovers.add(keyOf(before));
      if (same && !same.outcome) disturbance.reopened.push(same);
    }
    if (before.fights.length > 0) {
      if (!same?.fights.length) disturbance.lost.push(before);
    } else if (same?.round !== before.round && !onlyGains(before, inItsPlace)) {
      disturbance.repaired.push({ before, after: inItsPlace });
    }
  }
  for (const [key, bout] of kept) {
    if (bout.outcome?.by === 'walkover' && bout.fights.at(-1)?.how !== 'walkover' && !wereWalkovers.has(key))
      disturbance.walkovers.push(bout);
  }
  return disturbance;
}

function onlyGains(before: Bout, after: Bout | null): boolean {
  return after !== null && before.sides.every((side, index) => side === null || side === after.sides[index]);
}
