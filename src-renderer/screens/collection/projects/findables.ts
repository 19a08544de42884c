import { nameOf } from '#shared/base/names';
import { showDate } from '#shared/collection/show';
import type { Records } from '#shared/records/records';
import type { Findable } from '../../../navigation/findable';
import { projectLink, shoppingLink } from '../../../navigation/links/projects';
import { href } from '../../../navigation/routes';

const PLACES = [
  ['Projects', href('collection/projects')],
  ['Painting sessions and timer', href('collection/sessions')],
  ['Year in review', href('collection/sessions', { open: 'review' })],
  ['Shopping list and spending', shoppingLink()],
] as const;

export function findables(records: Records): Findable[] {
  return [
    ...PLACES.map(([title, to]) => ({ sort: 'View', title, detail: 'Collection', to })),
    ...records.all('project').map((project) => ({
      sort: 'Project',
      title: nameOf(project),
      detail: project.due && `Due ${showDate(project.due)}`,
      to: projectLink(project.id),
    })),
    ...records.all('purchase').map((purchase) => ({
      sort: 'Purchase',
      title: nameOf(purchase),
      detail: purchase.wanted ? 'On the shopping list' : purchase.bought && showDate(purchase.bought),
      to: shoppingLink({ year: purchase.bought?.slice(0, 4) }),
    })),
  ];
}
