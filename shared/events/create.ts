import { withInitials } from '../base/fields';
import { InputError } from '../base/input-error';
import { copy, type JsonObject } from '../base/json';
import { freeName, nameOf } from '../base/names';
import { seeded } from '../dice/roller';
import type { Force } from '../engine/setup';
import type { Making, Change } from '../records/changes';
import type { Stamps } from '../records/records';
import type { Playable } from '../rules/rule-set';
import { roundsToMeetAll } from './league';
import {
  FEWEST_ENTRANTS,
  MOST_ENTRANTS,
  MOST_MEETINGS,
  type EventEntrant,
  type EventRecord,
  type Format,
} from './records';
import { CHANCE } from './settle';
import { usualSwissRounds } from './swiss';

/** Who enters. A `Candidate` from `candidatesFor` will do. */
export interface Applicant {
  /** Its profile's id if it is one of a stable, and otherwise its army's. */
  key: string;
  force: Force;
  /** For seeding by rating. One who has none is seeded after all who have. */
  rating?: number;
}

export interface EventPlan {
  name: string;
  format: Format;
  rules: Playable;
  entrants: readonly Applicant[];
  /** `hand` keeps the order of `entrants`. */
  seeding: 'hand' | 'rating' | 'random';
  /** Gives the random seeding, the dice of every bout, and any toss of a coin. */
  seed: number;
  /** From `optionsUnder`. By default, the standard rules. */
  options?: JsonObject;
  /** The name of the house rules that gave the options. */
  houseRules?: string | null;
  scenario?: JsonObject;
  /** For Swiss: from 1 to `roundsToMeetAll`, and by default `usualSwissRounds`. */
  rounds?: number;
  /** For a league: from 1, the default, to `MOST_MEETINGS`. */
  meetings?: number;
}

function within(value: number, least: number, most: number, start: string, noun: string): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = least === most ? `${least}` : `from ${least} to ${most}`;
  throw new InputError(`${start} ${range} ${noun}, not ${value}.`);
}

/** The entrants in the order of their seeds. */
export function seededOrder({
  entrants,
  seeding,
  seed,
}: Pick<EventPlan, 'entrants' | 'seeding' | 'seed'>): Applicant[] {
  const order = [...entrants];
  const ratingOf = ({ rating }: Applicant): number => rating ?? -Number.MAX_VALUE;
  if (seeding === 'rating') order.sort((a, b) => ratingOf(b) - ratingOf(a));
  if (seeding === 'random') {
    const draw = seeded(seed, CHANCE.seeding);
    for (let last = order.length - 1; last > 0; last--) {
      const pick = draw(0, last);
      [order[last], order[pick]] = [order[pick]!, order[last]!];
    }
  }
  return order;
}

/** Frozen copies. Namesakes are numbered in the order given, and never take a name that another came with. */
function toldApart(applicants: readonly Applicant[]): Applicant[] {
  const taken = applicants.map(({ force }) => ({ name: nameOf(force) }));
  const used = new Set<string>();
  return applicants.map((applicant) => {
    const own = nameOf(applicant.force);
    const name = used.has(own) ? freeName(own, taken) : own;
    used.add(name);
    taken.push({ name });
    return { ...applicant, force: { ...copy(applicant.force), name } };
  });
}

/** The change that begins an event, and its id. The entrants and the rules are frozen, as they are for a game. */
export function createEvent(plan: EventPlan, stamps: Stamps): Making {
  const { format, rules, seed } = plan;
  const count = within(plan.entrants.length, FEWEST_ENTRANTS, MOST_ENTRANTS, 'An event takes', 'entrants');
  const order = seededOrder({ ...plan, entrants: toldApart(plan.entrants) });
  const options = withInitials(rules.options, copy(plan.options));
  const event: EventRecord = {
    kind: 'event',
    id: stamps.newId(),
    name: plan.name,
    format,
    ruleSet: rules.id,
    ...(rules.definition && { definition: copy(rules.definition) }),
    options,
    houseRules: plan.houseRules ?? null,
    scenario: withInitials(rules.game.scenario?.(options) ?? [], copy(plan.scenario)),
    entrants: order.map(({ key, force }): EventEntrant => ({ key, force })),
    seed,
    startedAt: stamps.now(),
  };
  if (format === 'swiss') {
    const rounds = plan.rounds ?? usualSwissRounds(count);
    event.rounds = within(
      rounds,
      1,
      roundsToMeetAll(count),
      `A Swiss event of ${count} has`,
      count === 2 ? 'round' : 'rounds',
    );
  }
  if (format === 'league')
    event.meetings = within(plan.meetings ?? 1, 1, MOST_MEETINGS, 'In a league each pair meets', 'times');
  return { id: event.id, change: { label: `Start ${nameOf(event)}`, put: [event], remove: [] } };
}

export function renameEvent(event: EventRecord, name: string): Change {
  return { label: `Rename ${nameOf(event)}`, put: [{ ...event, name }], remove: [] };
}
