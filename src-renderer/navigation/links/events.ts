import { href } from '../routes';

/** `tab` is the view to show, `bout` the bout to select, and an empty `bed` asks for bed mode. */
export function eventLink(eventId: string, query: { tab?: string; bout?: string; bed?: '' } = {}): string {
  return href(`events/${eventId}`, query);
}

export const ALL_EVENTS = { href: href('events'), label: 'All events' };
