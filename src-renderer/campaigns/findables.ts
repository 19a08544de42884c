import { nameOf } from '#shared/library/names';
import type { Records } from '#shared/library/records';
import { href } from '../shell/routes';
import type { Findable } from '../shell/sources';
import { campaignLink } from './links';

export function findables(records: Records): Findable[] {
  const campaigns = records
    .all('campaign')
    .map((campaign) => ({ sort: 'Campaign', title: nameOf(campaign), to: campaignLink(campaign.id) }));
  return [{ sort: 'Events', title: 'New campaign', to: href('events', { open: 'campaign' }) }, ...campaigns];
}
