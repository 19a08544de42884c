import { squash } from '../base/words';
import { pairsOf } from '../rules/pairings';
import { cheapestPlaces } from './matching';
import type { Pair } from './model';
import type { EventEntrant } from './records';

function clubsOf(entrants: readonly EventEntrant[]): (a: number, b: number) => boolean {
  const clubs = entrants.map(({ person }) => squash(person?.club ?? ''));
  return (a, b) => clubs[a] !== '' && clubs[a] === clubs[b];
}

export function clubmatesIn(entrants: readonly EventEntrant[]): Pair<number>[] {
  const areClubmates = clubsOf(entrants);
  return pairsOf([...entrants.keys()]).filter(([a, b]) => areClubmates(a, b));
}

/** The places in a bracket, with its lower seeds moved no further than it takes to part clubmates in the first round. */
export function placesApart(entrants: readonly EventEntrant[]): number[] {
  const areClubmates = clubsOf(entrants);
  const half = 2 ** Math.ceil(Math.log2(entrants.length)) / 2;
  const bouts = entrants.length - half;
  const taken = cheapestPlaces(
    bouts,
    bouts,
    (place, seed) => Number(areClubmates(half - 1 - place, half + seed)) * bouts ** 3 + (place - seed) ** 2,
  );
  return [...Array(half).keys(), ...taken.map((seed) => half + seed)];
}
