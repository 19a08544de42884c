import { careersOf } from '#shared/campaigns/careers';
import { fightsIn, titlesIn } from '#shared/campaigns/fights';
import { journalOf } from '#shared/campaigns/journal';
import { ledgerOf } from '#shared/campaigns/ledger';
import { duel } from '#shared/games/duel/duel';
import { campaignOf } from '../unit/support/campaign';
import { time } from './support/measure';

export default async () => {
  const war = campaignOf(duel, { points: true, injuries: true }, Array(8).fill(duel.samples[0]));
  war.event('league', 256).fight('all');
  const [library, campaign] = [war.library, war.campaign()];

  function open() {
    // A new record of the event is read afresh, as it is at launch.
    library.apply({ put: library.all('event').map((event) => ({ ...event })), remove: [] });
    const [fights, titles] = [fightsIn(library, campaign.id), titlesIn(library, campaign.id)];
    careersOf(library, fights, titles);
    ledgerOf(library, campaign, fights);
    journalOf(library, campaign, fights, titles, (at) => at.slice(0, 10));
  }

  return [
    {
      work: 'a campaign with a league of 256: records, effects and journal',
      figure: await time(open),
      unit: 'ms',
    },
    {
      work: 'its effects again, after one is undone',
      figure: await time(() => ledgerOf(library, campaign)),
      unit: 'ms',
    },
  ];
};
