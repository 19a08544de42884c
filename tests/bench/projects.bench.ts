import { createRecordSet } from '#shared/app/record-set';
import { allColumns, shownColumns } from '#shared/collection/columns';
import { createMeasurer } from '#shared/collection/lengths';
import { STAGES } from '#shared/collection/stages';
import { linesOf, progressOf } from '#shared/projects/board';
import { dayAfter } from '#shared/projects/days';
import { hoursByEntry } from '#shared/projects/hours';
import { finishedSessions, stintsFor } from '#shared/projects/sessions';
import { shoppingList } from '#shared/projects/shopping';
import { expensesOf } from '#shared/projects/spending';
import { reviewYear } from '#shared/projects/year';
import { type Measurement, time } from './support/measure';

const dayAt = (n: number) => dayAfter('2020-01-01', (n * 7919) % 3650);
const entries = Array.from({ length: 50_000 }, (_, n) => ({
  kind: 'entry' as const,
  id: `entry-${n}`,
  name: `Regiment ${n}`,
  ownership: 'owned' as const,
  counts: { primed: 8, painted: 4 },
  moves: [{ on: dayAt(n), from: 'primed', to: 'painted', count: 4, session: `session-${n}` }],
  army: `Army ${n % 90}`,
  price: 12.5,
  bought: dayAt(n + 1),
}));
const sessions = entries.slice(0, 3000).map(({ id }, n) => ({
  kind: 'session' as const,
  id: `session-${n}`,
  name: 'Painting',
  on: dayAt(n),
  minutes: 90,
  work: [{ entryId: id, figures: 4 }],
}));
const entryIds = entries.slice(0, 1000).map(({ id }) => id);
const project = { kind: 'project' as const, id: 'project', name: 'Waterloo', begun: '2020-01-01', entryIds };

export default async (): Promise<Measurement[]> => {
  const library = createRecordSet([...entries, ...sessions, project]);
  const columns = shownColumns(allColumns({ stages: STAGES.initial, ownFields: [], currency: '' }), null);
  const works = {
    'the board of a project of 1,000': () => progressOf(linesOf(project, library), library),
    'the hours of 3,000 sessions': () => hoursByEntry(finishedSessions(library), library),
    'what moved on today': () => stintsFor({ ...sessions[0]!, minutes: 0 }, entries, dayAt(0), library),
    'the year in review': () => reviewYear('2025', library),
    'the shopping list': () => shoppingList(library),
    'all spending, by date': () => expensesOf(library),
    'the widths of the table’s columns': () => createMeasurer()(entries, columns),
  };
  const rows: Measurement[] = [];
  for (const [work, run] of Object.entries(works))
    rows.push({
      work: `50,000 entries: ${work}`,
      figure: await time(run),
      unit: 'ms',
      target: { atMost: 100 },
    });
  return rows;
};
