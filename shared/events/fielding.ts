import type { JsonObject } from '../base/json';
import { seeded } from '../dice/roller';
import type { Force, Setup } from '../engine/setup';
import { prizeOf, victorOf } from './aftermath';
import { isArmed, type Bout, type EventView, type Fight, type Meeting, type Pair } from './model';
import type { EventEntrant, EventRecord } from './records';
import { boutNumber, CHANCE } from './settle';

/**
 * Has the last word on how an entrant goes into a bout, as a campaign does with its injuries. `force` is the frozen
 * copy, with the prizes of this event added, and must not be changed in place. What is returned is stored with
 * the fight, so earlier bouts stay as they were played.
 */
export interface Fielding {
  (force: Force, entrant: EventEntrant): Force;
  /** Told of each bout that is fought automatically, since the next may be fought before this one is stored. */
  fought?(bout: Meeting, last: Fight): void;
}

export function statsOf(force: Force): JsonObject {
  return force.units[0]!.members[0]!.stats;
}

/** One of a stable, with some of its stats changed. */
export function withStats(force: Force, stats: JsonObject): Force {
  const unit = force.units[0]!;
  const member = unit.members[0]!;
  return { ...force, units: [{ ...unit, members: [{ ...member, stats: { ...member.stats, ...stats } }] }] };
}

/** How many bouts each entrant has won by fighting. */
export function victoriesIn({ event, bouts }: EventView): number[] {
  const victories = event.entrants.map(() => 0);
  for (const bout of bouts.values()) {
    const victor = victorOf(bout);
    if (victor !== null) victories[victor]!++;
  }
  return victories;
}

/** An entrant as it would go into a bout now. */
export function forceOf(
  view: EventView,
  entrant: number,
  fielding?: Fielding,
  victories = victoriesIn(view),
): Force {
  const entered = view.event.entrants[entrant]!;
  if (!isArmed(entered)) return entered.force;
  const won = Object.entries(prizeOf(view.rules)).map(([stat, each]) => [
    stat,
    Math.max(0, Number(statsOf(entered.force)[stat]) || 0) + each * victories[entrant]!,
  ]);
  const force = won.length > 0 ? withStats(entered.force, Object.fromEntries(won)) : entered.force;
  return fielding ? fielding(force, entered) : force;
}

export function setupOf({ event, rules }: EventView, forces: Pair<Force>): Setup {
  const { options, houseRules, scenario } = event;
  // One of a stable goes by its unit's name, which must be the one that tells it from its namesakes.
  const named = (force: Force): Force => ({
    ...force,
    units: force.units.map((unit) => ({ ...unit, name: force.name })),
  });
  return { options, houseRules, scenario, sides: rules.army.shape === 'stable' ? forces.map(named) : forces };
}

/** The dice of a bout's first fight, its second, and so on, counted from 0. */
export function seedOf(event: EventRecord, bout: Bout, fight: number): number {
  return seeded(event.seed, CHANCE.firstFight + fight, boutNumber(bout))(0, 2 ** 31 - 1);
}
