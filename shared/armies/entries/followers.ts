// Projects and painting sessions follow an entry's figures through a split or a merge.
import { quantityOf, type Entry } from '../../collection/entry';
import type { Change } from '../../records/changes';
import type { RecordOf, Records } from '../../records/records';

type Work = RecordOf<'session'>['work'];

/** `divide` is given a session's figures from among the `old` entries, and shares them between the `heirs`. */
function following(
  old: ReadonlySet<string | null>,
  heirs: readonly Entry[],
  records: Records,
  divide: (figures: number, sessionId: string) => Work,
): Change['put'] {
  const projects = [...records.all('project'), ...records.binned('project')]
    .filter(({ entryIds }) => entryIds.some((id) => old.has(id)))
    .map((project) => ({
      ...project,
      entryIds: [...new Set(project.entryIds.flatMap((id) => (old.has(id) ? heirs.map((it) => it.id) : id)))],
    }));
  const sessions = [...records.all('session'), ...records.binned('session')].flatMap((session) => {
    const figures = session.work.reduce((sum, part) => sum + (old.has(part.entryId) ? part.figures : 0), 0);
    if (figures === 0) return [];
    const others = session.work.filter(({ entryId }) => !old.has(entryId));
    return { ...session, work: [...others, ...divide(figures, session.id)] };
  });
  return [...projects, ...sessions];
}

/** A session's time goes with the figures that it moved on. If it moved none, each figure has an equal share. */
export function followSplit(kept: Entry, made: Entry, records: Records): Change['put'] {
  const halves = [kept, made];
  return following(new Set([kept.id]), halves, records, (figures, sessionId) => {
    const moved = halves.map(({ moves = [] }) =>
      moves.reduce((sum, { session, count }) => sum + (session === sessionId ? count : 0), 0),
    );
    const weights = moved.some(Boolean) ? moved : halves.map(quantityOf);
    return halves
      .map(({ id }, at) => ({ entryId: id, figures: (figures * weights[at]!) / (weights[0]! + weights[1]!) }))
      .filter((part) => part.figures > 0);
  });
}

export function followMerge(ids: ReadonlySet<string>, merged: Entry, records: Records): Change['put'] {
  return following(ids, [merged], records, (figures) => [{ entryId: merged.id, figures }]);
}
