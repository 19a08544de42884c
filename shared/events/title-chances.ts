import type { Bout, EventView } from './model';
import { winnerOf } from './model';
import { MOST_DRAWS } from './settle';

/** `[a][b]` is the odds of one fight from the side of entrant `a`, with `a` first. An `OddsTable` will do. */
export type PairingOdds = readonly (readonly ({ win: number; draw: number } | null)[])[];

/** The chance that the first side goes through, when draws are fought again until a coin decides. */
export function chanceToGoThrough({ win, draw }: { win: number; draw: number }, drawsSoFar = 0): number {
  return drawsSoFar >= MOST_DRAWS ? 0.5 : win + draw * chanceToGoThrough({ win, draw }, drawsSoFar + 1);
}

/**
 * Each entrant's exact chance of the title in a single knockout, given the results so far. A bout that is in the
 * tracker counts as not yet begun.
 */
export function titleChances({ event, bouts, champion, finished }: EventView, odds: PairingOdds): number[] {
  if (finished) return event.entrants.map((_, entrant) => Number(entrant === champion));
  const isGone = (entrant: number): boolean => event.entrants[entrant]!.dropped === true;
  const winners = new Map<string, Map<number, number>>();

  function comingTo({ sides, from }: Bout, side: 0 | 1): Map<number, number> {
    const origin = from[side];
    return origin.type === 'draw' ? new Map([[sides[side]!, 1]]) : winners.get(origin.bout)!;
  }

  function winnersOf(bout: Bout): Map<number, number> {
    if (bout.outcome) return new Map([[winnerOf(bout)!, 1]]);
    const draws = bout.fights.filter(({ winner }) => winner === null).length;
    const chances = new Map<number, number>();
    for (const [a, aComes] of comingTo(bout, 0)) {
      for (const [b, bComes] of comingTo(bout, 1)) {
        const through = isGone(b) ? 1 : isGone(a) ? 0 : chanceToGoThrough(odds[a]![b]!, draws);
        chances.set(a, (chances.get(a) ?? 0) + aComes * bComes * through);
        chances.set(b, (chances.get(b) ?? 0) + aComes * bComes * (1 - through));
      }
    }
    return chances;
  }

  for (const bout of bouts.values()) winners.set(bout.id, winnersOf(bout));
  const final = [...winners.values()].at(-1)!;
  return event.entrants.map((_, entrant) => (isGone(entrant) ? 0 : (final.get(entrant) ?? 0)));
}
