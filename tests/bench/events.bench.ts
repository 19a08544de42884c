import { join } from 'node:path';
import { fightBouts } from '#shared/events/fighting';
import { ledgerOf } from '#shared/events/sheets';
import { standingsOf } from '#shared/events/standings';
import { pairRound } from '#shared/events/swiss-pairing';
import { viewWith } from '#shared/events/view';
import { openStore } from '../../src-main/store/store';
import { eventOf, sidesIn } from '../unit/support/events';
import { withFolder } from './support/browser';
import { timeLaunch } from './support/launch';
import { type Measurement, medianOf, time, timeOnce } from './support/measure';

const ENTRANTS = 256;
/** Twice the usual eight, so that the late rounds have many groups on equal points, and many pairs who have met. */
const SWISS_ROUNDS = 16;

function fought(format, size, plan = {}) {
  const event = eventOf(format, size, plan);
  event.apply(fightBouts(event.view(), 'all', event.library));
  return event;
}

async function slowestSwissRound(size) {
  const { event, rounds } = fought('swiss', size, { rounds: SWISS_ROUNDS }).view();
  let slowest = 0;
  for (const { index } of rounds) {
    const earlier = rounds.slice(0, index);
    slowest = Math.max(
      slowest,
      await time(() => pairRound(standingsOf(event, earlier), earlier.flatMap(sidesIn)), 3),
    );
  }
  return slowest;
}

export default (): Promise<Measurement[]> =>
  withFolder(async (folder) => {
    const swiss = await slowestSwissRound(ENTRANTS);
    let league;
    const fighting = await timeOnce(() => (league = fought('league', ENTRANTS)));
    const { event, sheets, rules } = league.view();
    const library = join(folder, 'library');
    const store = await openStore(library);
    await store.apply({ label: 'League', put: league.library.list(), remove: [] }, 0);
    await store.close();
    return [
      {
        work: `pair a Swiss round of 256, the slowest of ${SWISS_ROUNDS}`,
        figure: swiss,
        unit: 'ms',
        target: { atMost: 1000 },
      },
      { work: 'fight a duel league of 256 (32,640 bouts)', figure: fighting, unit: 'ms' },
      {
        work: 'unpack that league and work out its standings',
        figure: await time(() => viewWith(event, ledgerOf(sheets.map((sheet) => ({ ...sheet }))), rules)),
        unit: 'ms',
      },
      {
        work: 'launch after that league',
        figure: await medianOf(5, () => timeLaunch(library)),
        unit: 'ms',
        target: { atMost: 2000 },
      },
    ];
  });
