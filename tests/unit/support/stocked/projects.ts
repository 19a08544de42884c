import { moveToBin } from '#shared/records/bin';

/** A project of an army and an entry, a finished session and a paused one, and things bought and wanted. */
export function stockProjects({ library, apply, put, name, marked }, entryId) {
  const made = (kind, fields) => ({ kind, id: library.newId(), ...fields });
  const project = made('project', {
    name: marked('Tournament'),
    entryIds: [entryId],
    armyId: library.all('army')[0].id,
    begun: '2029-11-01',
    due: '2030-06-01',
    notes: marked('Notes'),
  });
  const session = made('session', {
    name: marked('Coats'),
    on: '2029-12-01',
    minutes: 95,
    projectId: project.id,
    work: [
      { entryId, figures: 12 },
      { entryId: null, figures: 1.5 },
    ],
  });
  const clock = { counted: 60_000, since: null };
  const brush = made('purchase', { name: marked('Brush'), sort: 'tools', price: 9.5, bought: '2029-11-03' });
  const binned = [project, session, brush].map((record) => ({ ...record, id: library.newId() }));
  const entry = library.get('entry', entryId);
  put(
    project,
    session,
    made('session', { name: name('Timed'), on: '2029-12-02', minutes: 0, clock, work: [] }),
    brush,
    made('purchase', { name: marked('Atlas'), sort: 'books', wanted: true }),
    ...binned,
    { ...entry, moves: entry.moves.map((move) => (move.from ? { ...move, session: session.id } : move)) },
  );
  apply(moveToBin(binned, library));
  return { project: project.id };
}
