import { loserOf, winnerOf, type Ledger, type Meeting, type Round } from './model';
import type { EventRecord } from './records';
import { settle } from './settle';

/** A ladder has one round, of the games that have been entered, in the order of the days when they were played. */
export function ladderRounds(event: EventRecord, ledger: Ledger): Round[] {
  const bouts = [...ledger.values()]
    .filter(({ fights }) => fights.length > 0)
    .sort((a, b) => a.fights[0]!.at - b.fights[0]!.at || a.slot - b.slot)
    .map(({ slot, sides }) => settle(event, ledger, 0, slot, sides));
  return [{ index: 0, name: 'Games', part: 'main', slots: bouts.length, bouts, byes: [] }];
}

/** The entrants from the top rung down. One who beats another from below takes that rung, and those between move down. */
export function rungsAfter({ entrants }: EventRecord, decided: readonly Meeting[]): number[] {
  const rungs = [...entrants.keys()];
  for (const bout of decided) {
    const [from, to] = [rungs.indexOf(winnerOf(bout)!), rungs.indexOf(loserOf(bout)!)];
    if (from > to) rungs.splice(to, 0, ...rungs.splice(from, 1));
  }
  return rungs;
}
