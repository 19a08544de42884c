import { nameOf } from '#shared/base/names';
import { FORMAT_WORDS } from '#shared/events/words';
import type { Records } from '#shared/records/records';
import type { Findable } from '../../navigation/findable';
import { eventLink } from '../../navigation/links/events';
import { href } from '../../navigation/routes';

export function findables(records: Records): Findable[] {
  const events = records
    .all('event')
    .toReversed()
    .map((event) => ({
      sort: 'Event',
      title: nameOf(event),
      detail: `${FORMAT_WORDS[event.format].name} of ${event.entrants.length}`,
      to: eventLink(event.id),
    }));
  return [
    { sort: 'Events', title: 'New event', detail: 'a tournament, league or ladder', to: href('events/new') },
    ...events,
  ];
}
