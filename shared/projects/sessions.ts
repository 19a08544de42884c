import { NEW_CLOCK, started, type Instant } from '../base/clock';
import { InputError } from '../base/input-error';
import { same } from '../base/json';
import { nameOf } from '../base/names';
import { quantityOf, type Entry, type Move } from '../collection/entry';
import { inOrder, moveFigures } from '../collection/painting';
import { STAGES } from '../collection/stages';
import type { Change } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { readSetting } from '../records/settings';
import type { Session } from './records';

/** The name of a session of which the painter has said nothing. */
export const PLAIN_NAME = 'Painting';

export function newSession(on: string, projectId: string | undefined, stamps: Stamps): Session {
  return { kind: 'session', id: stamps.newId(), name: PLAIN_NAME, on, minutes: 0, projectId, work: [] };
}

export function timedSession(records: Records): Session | undefined {
  return records.all('session').find(({ clock }) => clock);
}

export function startTimer(session: Session, now: Instant): Change {
  return {
    label: 'Start the timer',
    put: [{ ...session, clock: started(session.clock ?? NEW_CLOCK, now) }],
    remove: [],
  };
}

/** The latest first. */
export function finishedSessions(records: Records): Session[] {
  return records
    .all('session')
    .filter(({ clock }) => !clock)
    .reverse()
    .sort((a, b) => Number(a.on < b.on) - Number(a.on > b.on));
}

export function movesIn({ id }: Session, { moves = [] }: Entry): Move[] {
  return moves.filter(({ session }) => session === id);
}

/**
 * The moves that a session has, or would take: those of its day that no other session has. A timer that has run past
 * midnight takes those up to `today`.
 */
export function claimable(session: Session, today: string, records: Records): (move: Move) => boolean {
  const last = session.clock ? today : session.on;
  const others = new Set(records.all('session').map(({ id }) => id));
  return (move) =>
    move.session === session.id ||
    (move.from !== null && move.on >= session.on && move.on <= last && !others.has(move.session ?? ''));
}

/** How many figures made these moves, where the same ones may have made several. */
export function figuresMoved(moves: readonly Move[]): number {
  const gains = new Map<string | null, number>();
  for (const { from, to, count } of moves) {
    gains.set(to, (gains.get(to) ?? 0) + count);
    gains.set(from, (gains.get(from) ?? 0) - count);
  }
  return [...gains.values()].reduce((sum, gain) => sum + Math.max(0, gain), 0);
}

/** Some figures that were worked on, and where the session is to move them, if anywhere. */
export interface Stint {
  entryId: string;
  figures: number;
  step?: { from: string; to: string };
}

/** What a session's form begins with: the figures that it has or, for a new one, those that have moved on meanwhile. */
export function stintsFor(
  session: Session,
  among: readonly Entry[],
  today: string,
  records: Records,
): Stint[] {
  if (session.minutes > 0)
    return session.work.flatMap(({ entryId, figures }) => (entryId ? { entryId, figures } : []));
  const claims = claimable(session, today, records);
  return among.flatMap(({ id, moves }) => {
    const figures = moves?.some(claims) ? figuresMoved(moves.filter(claims)) : 0;
    return figures > 0 ? { entryId: id, figures } : [];
  });
}

/** Finishes or changes a session. Its stints' entries give it their moves of the day, and make those that it asks for. */
export function saveSession(
  session: Session,
  stints: readonly Stint[],
  today: string,
  records: Records,
): Change {
  const { id, on } = session;
  if (on > today) throw new InputError('That day has not come yet.');
  const stages = readSetting(records, STAGES);
  const stored = records.get('session', id);
  const claims = claimable(session, today, records);
  const figures = new Map<string, number>();
  for (const stint of stints) figures.set(stint.entryId, (figures.get(stint.entryId) ?? 0) + stint.figures);

  function reclaimed(move: Move, worked: boolean): Move {
    const { session: owner, ...free } = move;
    if (!worked) return owner === id ? free : move;
    if (owner === id) return stored?.on === on ? move : { ...move, on };
    return claims(move) ? { ...move, session: id } : move;
  }

  const entries = [
    ...new Set([...figures.keys(), ...(stored?.work.map(({ entryId }) => entryId) ?? [])]),
  ].flatMap((entryId) => {
    const before = records.get('entry', entryId ?? '');
    if (!before) return [];
    const moves = before.moves?.map((move) => reclaimed(move, figures.has(before.id)));
    let entry = moves ? { ...before, moves: inOrder(moves) } : before;
    for (const { entryId, figures: count, step } of stints) {
      if (entryId !== before.id || !step) continue;
      const there = entry.counts[step.from] ?? 0;
      const stage = stages.find(({ id }) => id === step.from)?.name;
      if (count > there) throw new InputError(`${nameOf(entry)} has only ${there} at ${stage}.`);
      entry = moveFigures(entry, { ...step, on, count, session: id }, stages).put[0] as Entry;
    }
    // The same figures may be in several stints, as when they were primed and then painted.
    if (figures.has(entry.id))
      figures.set(entry.id, Math.min(figures.get(entry.id)!, quantityOf(entry) || Infinity));
    return same(entry, before) ? [] : entry;
  });
  const work = [
    ...Array.from(figures, ([entryId, figures]) => ({ entryId, figures })),
    ...session.work.filter(({ entryId }) => entryId === null),
  ];
  const saved = { ...session, name: session.name.trim() || PLAIN_NAME, clock: undefined, work };
  const label = stored && !stored.clock ? 'Change a painting session' : 'Log a painting session';
  // Otherwise the project would count the session's hours, and leave its figures out of the pace.
  const project = records.get('project', session.projectId ?? '');
  const isNewToIt = stored?.on !== on || stored.projectId !== project?.id || !!stored.clock;
  const earlier = project && isNewToIt && on < project.begun ? [{ ...project, begun: on }] : [];
  return { label, put: [saved, ...entries, ...earlier], remove: [] };
}
