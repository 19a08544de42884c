import type { Fight } from '#shared/campaigns/fights';
import { eventLink } from '../events/links';
import { href } from '../shell/routes';

export function campaignLink(id: string, query: { tab?: string; who?: string } = {}): string {
  return href(`events/campaign/${id}`, query);
}

export function fightLink({ game, bout }: Fight): string {
  return game ? href(`play/${game.id}`) : eventLink(bout!.eventId);
}
