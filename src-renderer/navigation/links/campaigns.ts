import type { Episode } from '#shared/campaigns/edits';
import type { Fight } from '#shared/campaigns/fights';
import { href } from '../routes';
import { eventLink } from './events';

export function campaignLink(id: string, query: { tab?: string; who?: string } = {}): string {
  return href(`events/campaign/${id}`, query);
}

export function episodeLink({ kind, id }: Episode): string {
  return kind === 'game' ? href(`play/${id}`) : eventLink(id);
}

export function fightLink({ game, bout }: Fight): string {
  return game ? episodeLink(game) : eventLink(bout!.eventId);
}
