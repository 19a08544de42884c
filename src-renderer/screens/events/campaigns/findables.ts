import { nameOf } from '#shared/base/names';
import type { Records } from '#shared/records/records';
import type { Findable } from '../../../navigation/findable';
import { campaignLink } from '../../../navigation/links/campaigns';
import { href } from '../../../navigation/routes';

export function findables(records: Records): Findable[] {
  const campaigns = records
    .all('campaign')
    .map((campaign) => ({ sort: 'Campaign', title: nameOf(campaign), to: campaignLink(campaign.id) }));
  return [{ sort: 'Events', title: 'New campaign', to: href('events', { open: 'campaign' }) }, ...campaigns];
}
