import { InputError } from '../base/input-error';
import { same, type JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import { playOut } from '../engine/autoplay';
import type { Force } from '../engine/setup';
import type { Change } from '../records/changes';
import type { Stamps } from '../records/records';
import type { Side } from '../rules/one-on-one';
import { knockOuts, secondsInto } from './aftermath';
import { meetingIn } from './edits';
import { forceOf, seedOf, setupOf, statsOf, victoriesIn, type Fielding } from './fielding';
import { isArmed, isKnockout, type Bout, type EventView, type Fight, type Meeting, type Pair } from './model';
import { MOST_DRAWS } from './settle';
import { storing } from './sheets';
import { withPairings } from './swiss';
import { viewWith } from './view';

/** One bout by its id, one round by its index, or all that is left. A bout that is in the tracker is left alone. */
export type Scope = { bout: string } | { round: number } | 'all';

/** Fights in slices, so that a window can show progress, and gives one change for all of them. */
export interface Fighting {
  /** Fights up to so many more bouts. False once none is left. */
  fight(bouts: number): boolean;
  readonly done: number;
  /** It grows by one if a deciding final is needed. */
  readonly total: number;
  /** Stores what has been fought so far, so it also serves after Cancel. */
  change(): Change;
}

/** Whether the game has no choices to make, and everyone has someone to fight with. */
export function canFightAutomatically({ rules, event }: EventView): boolean {
  return rules.army.shape === 'stable' && !rules.definition && event.entrants.every(isArmed);
}

function isIn(scope: Scope, bout: Bout): boolean {
  return scope === 'all' || ('bout' in scope ? bout.id === scope.bout : bout.round === scope.round);
}

function labelOf(view: EventView, scope: Scope): string {
  if (scope === 'all') return `Fight the rest of ${nameOf(view.event)}`;
  if ('round' in scope) return `Fight ${view.rounds[scope.round]?.name ?? 'a round'}`;
  return `Fight ${meetingIn(view, scope.bout)
    .sides.map((entrant) => view.names[entrant])
    .join(' against ')}`;
}

function departures(force: Force, frozen: Force): JsonObject {
  if (force === frozen) return {};
  return Object.fromEntries(
    Object.entries(statsOf(force)).filter(([stat, value]) => !same(value, statsOf(frozen)[stat])),
  );
}

/** A bout's fights once it has been fought to a decision. */
function fightOut(view: EventView, bout: Meeting, forces: Pair<Force>, at: number): Fight[] {
  const { event, rules } = view;
  const setup = setupOf(view, forces);
  const changed = forces.map((force, side) => departures(force, event.entrants[bout.sides[side]!]!.force));
  const stats = changed.some((own) => Object.keys(own).length > 0)
    ? (changed as Pair<JsonObject>)
    : undefined;
  const fights = [...bout.fights];
  do {
    const seed = seedOf(event, bout, fights.length);
    const { result, state } = playOut(rules.game, setup, seed);
    const winner = result.winner as Side | null;
    fights.push({ how: 'fought', winner, at, down: knockOuts(rules, winner, state), seed, stats });
  } while (isKnockout(event, bout.round) && fights.at(-1)!.winner === null && fights.length < MOST_DRAWS);
  return fights;
}

export function startFighting(
  view: EventView,
  scope: Scope,
  stamps: Pick<Stamps, 'now'>,
  fielding?: Fielding,
): Fighting {
  const { event, rules } = view;
  if (!canFightAutomatically(view)) {
    throw new InputError(`${rules.name} needs players. Play the bout in the tracker, or type in its result.`);
  }
  const label = labelOf(view, scope);
  const at = secondsInto(event, stamps);
  const victories = victoriesIn(view);
  const readyIn = ({ bouts }: EventView): Meeting[] =>
    [...bouts.values()]
      .filter((bout): bout is Meeting => bout.status === 'ready' && isIn(scope, bout))
      .reverse();
  let ledger = new Map(view.ledger);
  let present = view;
  let queue = readyIn(view);
  let done = 0;
  const expected = scope === 'all' ? view.total - view.decided : queue.length;

  function fightNext(): void {
    const bout = queue.pop()!;
    const { id, round, slot, sides } = bout;
    if (present.rounds[round]!.draft && (!ledger.has(id) || ledger.get(id)!.draft))
      ledger = withPairings(ledger, present.rounds[round]!);
    const forces = sides.map((entrant) => forceOf(view, entrant, fielding, victories)) as Pair<Force>;
    const fights = fightOut(view, bout, forces, at);
    ledger.set(id, { round, slot, sides, fights });
    const { winner } = fights.at(-1)!;
    if (winner === 0 || winner === 1) victories[sides[winner]]!++;
    fielding?.fought?.(bout, fights.at(-1)!);
    done++;
    if (queue.length > 0 || scope !== 'all') return;
    present = viewWith(event, ledger, rules);
    queue = readyIn(present);
  }

  return {
    fight(bouts) {
      for (let count = 0; count < bouts && queue.length > 0; count++) fightNext();
      return queue.length > 0;
    },
    get done() {
      return done;
    },
    get total() {
      return queue.length === 0 ? done : Math.max(expected, done + queue.length);
    },
    change: () => storing(view, ledger, label),
  };
}

/** Fights all of a scope at once. */
export function fightBouts(
  view: EventView,
  scope: Scope,
  stamps: Pick<Stamps, 'now'>,
  fielding?: Fielding,
): Change {
  const fighting = startFighting(view, scope, stamps, fielding);
  fighting.fight(Infinity);
  return fighting.change();
}
