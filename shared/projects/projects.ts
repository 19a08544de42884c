import type { Army } from '../armies/records';
import { freeName, nameOf } from '../base/names';
import { namesOf } from '../collection/edits';
import type { Entry } from '../collection/entry';
import type { Change, Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import type { Project } from './records';

/** The army that it follows, even one in the bin. */
export function armyOf({ armyId }: Project, records: Records): Army | undefined {
  return armyId ? records.get('army', armyId) : undefined;
}

function entryIdsOf(project: Project, records: Records): string[] {
  const links = armyOf(project, records)?.units.flatMap(({ links = [] }) => links) ?? [];
  return [...links.map(({ entryId }) => entryId), ...project.entryIds];
}

/** Those that stand for its army's units, and then its own, each once and none that is in the bin. */
export function entriesOfProject(project: Project, records: Records): Entry[] {
  return [...new Set(entryIdsOf(project, records))]
    .map((id) => records.get('entry', id))
    .filter((entry): entry is Entry => !!entry && !entry.deletedAt);
}

export function projectsWith({ id }: Entry, records: Records): Project[] {
  return records.all('project').filter((project) => entryIdsOf(project, records).includes(id));
}

export function newProject(
  given: Pick<Project, 'name' | 'begun'> & Partial<Pick<Project, 'entryIds' | 'armyId' | 'due' | 'notes'>>,
  library: Records & Stamps,
): Making {
  const name = freeName(given.name.trim() || 'New project', library.all('project'));
  const project: Project = { kind: 'project', id: library.newId(), entryIds: [], ...given, name };
  return { id: project.id, change: { label: `Start the project ${name}`, put: [project], remove: [] } };
}

export function addToProject(project: Project, entries: readonly Entry[]): Change {
  const entryIds = [...new Set([...project.entryIds, ...entries.map(({ id }) => id)])];
  return {
    label: `Add ${namesOf(entries)} to ${nameOf(project)}`,
    put: [{ ...project, entryIds }],
    remove: [],
  };
}

export function takeFromProject(project: Project, entry: Entry): Change {
  const put = [{ ...project, entryIds: project.entryIds.filter((id) => id !== entry.id) }];
  return { label: `Take ${nameOf(entry)} out of ${nameOf(project)}`, put, remove: [] };
}
