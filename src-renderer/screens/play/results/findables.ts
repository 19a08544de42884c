import type { Records } from '#shared/records/records';
import type { Findable } from '../../../navigation/findable';
import { playerLink, resultsLink } from '../../../navigation/links/results';

export function findables(records: Records): Findable[] {
  return [
    { sort: 'Play', title: 'Log a game', detail: 'Enter a finished game', to: resultsLink('new') },
    { sort: 'Play', title: 'Results', detail: 'Every finished game', to: resultsLink() },
    { sort: 'Play', title: 'Players', detail: 'Records and ratings', to: playerLink() },
    ...records.all('player').map(({ id, name }) => ({ sort: 'Player', title: name, to: playerLink(id) })),
    ...records
      .all('result')
      .toReversed()
      .map(({ id, name, date, game }) => ({
        sort: 'Result',
        title: name,
        detail: [date, game].filter(Boolean).join(' · '),
        to: resultsLink(id),
      })),
  ];
}
