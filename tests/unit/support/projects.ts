import { enlist } from '#shared/armies/muster';
import { moveFigures } from '#shared/collection/painting';
import { linesOf, progressOf } from '#shared/projects/board';
import { newProject } from '#shared/projects/projects';
import { newSession, saveSession } from '#shared/projects/sessions';
import { libraryOf, stages } from './collection';

export const TODAY = '2030-06-15';
export const entry = (id, counts, more = {}) => ({
  kind: 'entry',
  id,
  name: id,
  ownership: 'owned',
  counts,
  ...more,
});

/** A library, and what a painter does to it. */
export function deskOf(...records) {
  const library = libraryOf(...records);
  const put = (...put) => library.save({ label: 'Edit', put, remove: [] });
  const lines = (id) => linesOf(library.get('project', id), library);
  return {
    library,
    put,
    lines,
    entry: (id) => library.get('entry', id),
    progress: (id) => progressOf(lines(id), library),
    /** Each unit is its size, what each figure costs, and how many figures it takes of which entries. */
    army(...units) {
      const members = units.map(([count, cost], at) => ({
        members: [{ name: `Unit ${at + 1}`, stats: {}, count }],
        cost,
      }));
      const { army, profiles } = enlist(
        'any-game',
        { name: 'Host', colour: '#112233', blurb: '', units: members },
        library,
      );
      const priced = profiles.map((profile, at) => ({
        ...profile,
        datasheet: {
          role: '',
          lines: [],
          equipment: [],
          weapons: [],
          abilities: [],
          keywords: [],
          costs: [{ name: 'pts', value: units[at][1] }],
        },
      }));
      const linked = army.units.map((unit, at) => ({
        ...unit,
        links: Object.entries(units[at][2] ?? {}).map(([entryId, count]) => ({ entryId, count })),
      }));
      put(...priced, { ...army, units: linked });
      return army.id;
    },
    project(given) {
      const { change, id } = newProject({ name: 'Show', begun: '2030-06-02', ...given }, library);
      library.save(change);
      return id;
    },
    move: (id, count, from, to, on = TODAY) =>
      library.save(moveFigures(library.get('entry', id), { on, from, to, count }, stages)),
    session(minutes, stints, on = TODAY) {
      const session = { ...newSession(on, undefined, library), minutes };
      library.save(saveSession(session, stints, TODAY, library));
      return session.id;
    },
  };
}
