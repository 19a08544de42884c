import type { Army } from '#shared/armies/records';
import { newProject } from '#shared/projects/projects';
import type { Library } from '../../../library/library';
import { projectLink } from '../../../navigation/links/projects';
import { go } from '../../../navigation/routes';
import { today } from '../../../ui/calendar';

/** Starts a project of all that the army needs, or opens the one that it has. */
export function projectOffer(army: Army, library: Library): { label: string; run: () => void } {
  const project = library.all('project').find(({ armyId }) => armyId === army.id);
  if (project) return { label: 'Open its project', run: () => go(projectLink(project.id)) };
  return {
    label: 'Make it a project',
    run() {
      const { change, id } = newProject({ name: army.name, armyId: army.id, begun: today() }, library);
      void library.apply(change);
      go(projectLink(id));
    },
  };
}
