import { boutId, placesOf, type Ledger, type Pair, type Round } from './model';
import type { EventRecord } from './records';
import { settle } from './settle';

/** How many rounds it takes for each of so many entrants to meet every other once. */
export function roundsToMeetAll(entrants: number): number {
  return entrants % 2 === 0 ? entrants - 1 : entrants;
}

/** By the circle method. Ends alternate from round to round, and are exchanged at each further meeting. */
export function leagueRounds(event: EventRecord, ledger: Ledger): Round[] {
  const places = placesOf(event);
  const circle = roundsToMeetAll(places.length);
  return Array.from({ length: circle * (event.meetings ?? 1) }, (_, index): Round => {
    // The lowest seed has the first bye, and the top seed the last.
    const pivot = circle - 1 - (index % circle);
    const at = (offset: number): number => places[(pivot + offset + circle) % circle]!;
    const pairs: Pair<number>[] = [];
    const centre = places[circle];
    if (centre !== undefined) pairs.push(pivot % 2 === 0 ? [at(0), centre] : [centre, at(0)]);
    for (let step = 1; 2 * step < circle; step++) {
      pairs.push(step % 2 === 0 ? [at(step), at(-step)] : [at(-step), at(step)]);
    }
    const isReturn = Math.floor(index / circle) % 2 === 1;
    return {
      index,
      name: `Round ${index + 1}`,
      part: 'main',
      slots: pairs.length,
      bouts: pairs.map(([a, b], slot) => {
        // A bout that was played before a swap keeps the ends that it was played at.
        const played = ledger.get(boutId(index, slot));
        const isTurned = played?.fights.length ? played.sides[0] === b : isReturn;
        return settle(event, ledger, index, slot, isTurned ? [b, a] : [a, b]);
      }),
      byes: centre === undefined ? [at(0)] : [],
    };
  });
}
