import { boutId, placesOf, type Bout, type Ledger, type Pair, type Round } from './model';
import type { EventRecord } from './records';
import { settle } from './settle';

/** How many rounds it takes for each of so many entrants to meet every other once. */
export function roundsToMeetAll(entrants: number): number {
  return entrants % 2 === 0 ? entrants - 1 : entrants;
}

/** How many entrants the schedule was made for. Those who joined later come after them. */
export function foundersOf({ entrants }: EventRecord): number {
  return entrants.filter(({ joined }) => joined === undefined).length;
}

/** Tells the bouts that were added for latecomers from those of the schedule as it was made. */
export function lateBoutsIn(event: EventRecord): (bout: Bout) => boolean {
  const founders = foundersOf(event);
  const rounds = roundsToMeetAll(founders) * (event.meetings ?? 1);
  return ({ round, slot }) =>
    event.format === 'league' && (round >= rounds || slot >= Math.floor(founders / 2));
}

interface Fixtures {
  pairs: Pair<number>[];
  byes: number[];
}

/** By the circle method. Ends alternate from round to round, and are exchanged at each further meeting. */
function circleOf(places: readonly number[], meetings: number): Fixtures[] {
  const circle = roundsToMeetAll(places.length);
  return Array.from({ length: circle * meetings }, (_, index): Fixtures => {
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
      pairs: isReturn ? pairs.map(([a, b]) => [b, a]) : pairs,
      byes: centre === undefined ? [at(0)] : [],
    };
  });
}

/** Each game of a latecomer goes at the end of the first round in which both are free, so that no other moves. */
function fixturesOf(event: EventRecord): Fixtures[] {
  const [places, founders, meetings] = [placesOf(event), foundersOf(event), event.meetings ?? 1];
  const rounds = circleOf(places.slice(0, founders), meetings);
  if (founders === places.length) return rounds;
  const busy = rounds.map(({ pairs }) => new Set(pairs.flat()));
  for (let place = founders; place < places.length; place++) {
    const late = places[place]!;
    let firstFree = event.entrants[place]!.joined!;
    for (let meeting = 0; meeting < meetings; meeting++) {
      places.slice(0, place).forEach((other, turn) => {
        while (busy[firstFree]?.has(late)) firstFree++;
        let index = Math.min(firstFree, rounds.length);
        while (busy[index]?.has(late) || busy[index]?.has(other)) index++;
        (busy[index] ??= new Set()).add(late).add(other);
        const round = (rounds[index] ??= { pairs: [], byes: [] });
        round.pairs.push((turn + meeting) % 2 === 0 ? [other, late] : [late, other]);
        round.byes = round.byes.filter((idle) => idle !== other);
      });
    }
  }
  return rounds;
}

export function leagueRounds(event: EventRecord, ledger: Ledger): Round[] {
  return fixturesOf(event).map(({ pairs, byes }, index) => ({
    index,
    name: `Round ${index + 1}`,
    part: 'main',
    slots: pairs.length,
    bouts: pairs.map(([a, b], slot) => {
      // A bout that was played before a swap keeps the ends that it was played at.
      const played = ledger.get(boutId(index, slot));
      const isTurned = played?.fights.length && played.sides[0] === b;
      return settle(event, ledger, index, slot, isTurned ? [b, a] : [a, b]);
    }),
    byes,
  }));
}

/** Names each of a league's bouts by who meet and for which time, whatever its round. */
export function leagueKeys(bouts: Iterable<Bout>): Map<Bout, string> {
  const [keys, met] = [new Map<Bout, string>(), new Map<string, number>()];
  for (const bout of bouts) {
    const pair = String(bout.sides.toSorted());
    met.set(pair, (met.get(pair) ?? 0) + 1);
    keys.set(bout, `${met.get(pair)}:${pair}`);
  }
  return keys;
}
