import { FORMAT_WORDS } from '#shared/events/words';
import { nameOf } from '#shared/library/names';
import type { Records } from '#shared/library/records';
import { href } from '../shell/routes';
import type { Findable } from '../shell/sources';
import { eventLink } from './links';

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
  return [{ sort: 'Events', title: 'New event', detail: 'a tournament', to: href('events/new') }, ...events];
}
