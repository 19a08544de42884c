import { foundersOf, lateBoutsIn } from './league';
import { cheapestPlaces } from './matching';
import { isKnockout, type Bout, type Entry, type EventView, type Round } from './model';
import type { EventRecord } from './records';

// A table is a number from 0 here, and from 1 for people.

/** How often someone has played on each table. */
type Visits = ReadonlyMap<number, number>;

/** A larger league would take seconds to seat, and is not played in one hall. */
const MOST_SEATED_IN_A_LEAGUE = 32;

/** A table for each bout, with the fewest repeats, and then with the first bouts on the first tables. */
function seat(bouts: readonly Visits[][], tables: number): number[] {
  const repeats = (bout: number, table: number): number =>
    bouts[bout]!.reduce((sum, visits) => sum + (visits.get(table) ?? 0), 0);
  if (bouts.every((_, bout) => repeats(bout, bout) === 0)) return [...bouts.keys()];
  const cost = (bout: number, table: number): number =>
    Math.round(256 * repeats(bout, table)) * tables ** 3 + (bout - table) ** 2;
  return cheapestPlaces(bouts.length, tables, cost);
}

function visitsIn(event: EventRecord): { of: Map<number, number>[]; add(bout: Bout, table: number): void } {
  const of = event.entrants.map(() => new Map<number, number>());
  return {
    of,
    add({ sides }, table) {
      for (const side of sides) of[side!]!.set(table, (of[side!]!.get(table) ?? 0) + 1);
    },
  };
}

/** A Swiss round's pairings in the order of their tables, which is how they are stored. A bye stays last. */
export function inOrderOfTables(
  event: EventRecord,
  earlier: readonly Round[],
  pairings: Entry['sides'][],
): Entry['sides'][] {
  const visits = visitsIn(event);
  for (const bout of earlier.flatMap(({ bouts }) => bouts)) visits.add(bout, bout.slot);
  const bouts = pairings.filter(([, b]) => b !== null);
  const ordered = [...pairings];
  const tables = seat(
    bouts.map((sides) => sides.map((entrant) => visits.of[entrant!]!)),
    bouts.length,
  );
  tables.forEach((table, index) => (ordered[table] = bouts[index]!));
  return ordered;
}

/** In a bracket either side of a bout is as likely to come on from it, so that no result moves a later table. */
function seatRounds({ event, rounds }: EventView): Map<string, number> {
  const tables = new Map<string, number>();
  const visits = visitsIn(event);
  const comingFrom = new Map<string, Map<number, number>>();
  const most = (some: Round[]): number =>
    Math.max(0, ...some.map(({ bouts }) => bouts.filter(({ added }) => !added).length));
  // After its first round, the two sides of a double knockout play at the same time.
  const winnersNeed = most(rounds.slice(1).filter(({ part }) => part !== 'losers'));
  const losersNeed = most(rounds.filter(({ part }) => part === 'losers'));
  const isSet = event.format === 'league' && foundersOf(event) > MOST_SEATED_IN_A_LEAGUE;
  const isLate = lateBoutsIn(event);
  const largest = event.format === 'league' ? Math.floor(foundersOf(event) / 2) : most(rounds);
  const pastBothSides = Math.max(largest, winnersNeed + losersNeed);

  for (const { index, part, bouts: all } of rounds) {
    // A latecomer's games take the tables after the rest, which stay as they were.
    for (const { id, slot } of all.filter(isLate)) tables.set(id, slot + 1);
    for (const [place, { id, from, added }] of all.filter(({ added }) => added).entries()) {
      tables.set(id, (part === 'losers' ? pastBothSides : largest) + place + 1);
      // Its winner is seated as the side that had the bye would have been.
      const origin = from[1 - added!.side]!;
      comingFrom.set(id, origin.type === 'draw' ? new Map() : comingFrom.get(origin.bout)!);
    }
    const bouts = all.filter(({ id }) => !tables.has(id));
    const first = part === 'losers' ? winnersNeed : 0;
    const room =
      part === 'losers' ? losersNeed : event.format === 'double' && index > 0 ? winnersNeed : largest;
    const pasts = bouts.map(({ from, sides }) =>
      from.map((origin, side) =>
        origin.type === 'draw' ? visits.of[sides[side]!]! : comingFrom.get(origin.bout)!,
      ),
    );
    const shifted = (past: Visits): Visits =>
      new Map([...past].map(([table, times]) => [table - first, times]));
    const chosen =
      isSet || (event.format === 'swiss' && part === 'main')
        ? [...bouts.keys()]
        : seat(
            pasts.map((sides) => sides.map(shifted)),
            room,
          );
    bouts.forEach((bout, place) => {
      const table = first + chosen[place]!;
      tables.set(bout.id, table + 1);
      if (!isKnockout(event, index)) return visits.add(bout, table);
      const onward = new Map([[table, 1]]);
      for (const [used, times] of pasts[place]!.flatMap((past) => [...past]))
        onward.set(used, (onward.get(used) ?? 0) + times / 2);
      comingFrom.set(bout.id, onward);
    });
  }
  return tables;
}

const seated = new WeakMap<object, Map<string, number>>();

/** The number of a bout's table, in an event that has tables. */
export function tableOf(view: EventView, { id }: Pick<Bout, 'id'>): number | undefined {
  const { event } = view;
  if (!event.tables || event.format === 'ladder') return undefined;
  // Only in a Swiss event does the seating depend on results.
  const key = event.format === 'swiss' ? view : event;
  if (!seated.get(key)?.has(id)) seated.set(key, seatRounds(view));
  return seated.get(key)!.get(id);
}
