import {
  loserOf,
  placesOf,
  winnerOf,
  type Bout,
  type EventView,
  type Ledger,
  type Origin,
  type Pair,
  type Round,
} from './model';
import type { EventRecord } from './records';
import { settle } from './settle';

/**
 * What fills one side of a bout. Null is nobody at all, and gives the other side a bye. `since` is the latecomer
 * without whom it would be null, or else 0.
 */
type Feed = { origin: Origin; entrant: number | null; since: number; bout?: Bout } | null;

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

/** The seeds from 0, from the top of a bracket to its foot, so that the best meet last. */
export function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

const sizeFor = (places: number): number => 2 ** Math.ceil(Math.log2(places));

/** Who stands at each seed's place in the draw. A place that is missing is a bye. */
function drawOf({ entrants }: EventRecord, places: readonly number[]): Map<number, number> {
  return new Map(places.map((entrant, place) => [entrants[place]!.tookPlace ?? place, entrant]));
}

/** The places for so many latecomers: the byes, from the lowest seed's up, and first of those who have yet to play. */
export function byesToGive({ event, bouts }: EventView, count: number): number[] {
  const draw = drawOf(event, placesOf(event));
  const played = new Set(
    [...bouts.values()].flatMap(({ sides, fights }) => (fights.length > 0 ? sides : [])),
  );
  return Array.from({ length: count }, () => {
    const size = sizeFor(draw.size + 1);
    const byes = [...Array(size).keys()].filter((place) => !draw.has(place));
    const place = byes.find((bye) => !played.has(draw.get(size - 1 - bye)!)) ?? byes[0]!;
    draw.set(place, draw.size);
    return place;
  });
}

function inTwos(feeds: Feed[]): Pair<Feed>[] {
  return Array.from({ length: feeds.length / 2 }, (_, slot) => [feeds[2 * slot]!, feeds[2 * slot + 1]!]);
}

/** Those who fall from the winners' side land far from whoever they have met: reversed, or with halves exchanged. */
function crossed(feeds: Feed[], depth: number): Feed[] {
  const half = Math.floor(feeds.length / 2);
  return depth % 2 === 1 ? feeds.toReversed() : [...feeds.slice(half), ...feeds.slice(0, half)];
}

/**
 * The rounds of a knockout or a double knockout, or of a cut that has these `places` and follows so many rounds. Their
 * number and slots depend only on the count of places.
 */
export function bracketRounds(
  event: EventRecord,
  ledger: Ledger,
  places = placesOf(event),
  after = 0,
): Round[] {
  const rounds: Round[] = [];

  function play(pairs: Pair<Feed>[], name: string, part: Round['part']): { winners: Feed[]; losers: Feed[] } {
    const round: Round = {
      index: after + rounds.length,
      name,
      part,
      slots: pairs.length,
      bouts: [],
      byes: [],
    };
    const results = pairs.map(([a, b], slot): Pair<Feed> => {
      if (!a || !b) {
        const alone = a ?? b;
        if (alone?.origin.type === 'draw') round.byes.push(alone.entrant!);
        return [alone, null];
      }
      const bout = settle(event, ledger, round.index, slot, [a.entrant, b.entrant], [a.origin, b.origin]);
      for (const feed of [a, b]) {
        if (feed.bout) feed.bout[feed.origin.type === 'winner' ? 'winnerTo' : 'loserTo'] = bout.id;
      }
      const since = Math.max(a.since, b.since);
      if (since > 0) bout.added = { since, side: a.since > b.since ? 0 : 1 };
      round.bouts.push(bout);
      return [
        {
          origin: { type: 'winner', bout: bout.id },
          entrant: winnerOf(bout),
          since: Math.min(a.since, b.since),
          bout,
        },
        { origin: { type: 'loser', bout: bout.id }, entrant: loserOf(bout), since, bout },
      ];
    });
    round.bouts.sort((a, b) => (a.added?.since ?? 0) - (b.added?.since ?? 0));
    if (round.bouts.length > 0) rounds.push(round);
    return { winners: results.map(([winner]) => winner), losers: results.map(([, loser]) => loser) };
  }

  function playLosers(pairs: Pair<Feed>[], isLast = false): Feed[] {
    const number = rounds.filter(({ part }) => part === 'losers').length + 1;
    return play(pairs, isLast ? "Losers' final" : `Losers' round ${number}`, 'losers').winners;
  }

  const [draw, seeds] = [drawOf(event, places), seedOrder(sizeFor(places.length))];
  const depths = Math.log2(seeds.length);
  const takenBy = (seed: number): number =>
    seed < seeds.length / 2
      ? 0
      : Math.max(
          0,
          event.entrants.findIndex(({ tookPlace }) => tookPlace === seed),
        );
  let upper = seeds.map((seed): Feed =>
    draw.has(seed) ? { origin: { type: 'draw' }, entrant: draw.get(seed)!, since: takenBy(seed) } : null,
  );
  let lower: Feed[] = [];
  for (let depth = 0; depth < depths; depth++) {
    const left = depths - 1 - depth;
    const single = LAST_ROUNDS[left] ?? (after > 0 ? `Last ${upper.length}` : `Round ${depth + 1}`);
    const double = left === 0 ? "Winners' final" : `Winners' round ${depth + 1}`;
    const { winners, losers } = play(
      inTwos(upper),
      event.format === 'double' ? double : single,
      after > 0 ? 'cut' : 'main',
    );
    upper = winners;
    if (event.format !== 'double') continue;
    const fallen = crossed(losers, depth);
    lower =
      depth === 0
        ? losers
        : playLosers(
            lower.map((feed, slot) => [fallen[slot]!, feed]),
            left === 0,
          );
    if (left > 0) lower = playLosers(inTwos(lower));
  }
  if (event.format === 'double') {
    const { winners, losers } = play([[upper[0]!, lower[0]!]], 'Grand final', 'final');
    // The unbeaten finalist must lose twice, like everyone else.
    if (winners[0]!.bout!.outcome?.winner === 1) play([[losers[0]!, winners[0]!]], 'Deciding final', 'final');
  }
  return rounds;
}

/** An entrant's seed from 1 in a bout: in a cut, the place that took it through. */
export function seedIn({ rounds }: EventView, { round }: Bout, entrant: number): number {
  if (rounds[round]!.part !== 'cut') return entrant + 1;
  const drawn = rounds.find(({ part }) => part === 'cut')!.bouts.flatMap(({ sides }) => sides);
  return seedOrder(drawn.length)[drawn.indexOf(entrant)]! + 1;
}
