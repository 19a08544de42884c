import { href } from '../shell/routes';

export function eventLink(eventId: string, query: Record<string, string | null> = {}): string {
  return href(`events/${eventId}`, query);
}
