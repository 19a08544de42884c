import { withInitials } from '../base/fields';
import { InputError } from '../base/input-error';
import { copy, type JsonObject } from '../base/json';
import { freeName, nameOf } from '../base/names';
import { seeded } from '../dice/roller';
import type { Force } from '../engine/setup';
import { playersNamed } from '../players/players';
import type { Player } from '../players/records';
import type { Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import type { Playable } from '../rules/rule-set';
import { placesApart } from './clubs';
import { isBracket } from './model';
import {
  FEWEST_ENTRANTS,
  MOST_ENTRANTS,
  MOST_MEETINGS,
  type EventEntrant,
  type EventRecord,
  type Format,
  type Person,
} from './records';
import { usualScoring } from './scoring';
import { settingsFor, within, type Settings } from './settings';
import { CHANCE } from './settle';
import { usualSwissRounds } from './swiss';

/** Who enters. A `Candidate` from `candidatesFor` will do, and `personFrom` makes one of a person. */
export interface Applicant {
  /** Its profile's id if it is one of a stable, and otherwise its army's. */
  key: string;
  force: Force;
  /** For a person, whose name is the force's. */
  person?: Omit<Person, 'playerId'>;
  /** For seeding by rating. One who has none is seeded after all who have. */
  rating?: number;
}

/** Swiss has `usualSwissRounds` by default, and any format its `usualScoring`. */
export interface EventPlan extends Partial<Settings> {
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
  /** For a league: from 1, the default, to `MOST_MEETINGS`. */
  meetings?: number;
}

/** The entrants in the order of their seeds. */
export function seededOrder<Rated extends Pick<Applicant, 'rating'>>({
  entrants,
  seeding,
  seed,
}: Pick<EventPlan, 'seeding' | 'seed'> & { entrants: readonly Rated[] }): Rated[] {
  const order = [...entrants];
  const ratingOf = ({ rating }: Rated): number => rating ?? -Number.MAX_VALUE;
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

/**
 * Frozen copies, and the players among them who are new. Namesakes are numbered in the order given, and never take a
 * name that another came with. A person is known by name alone, and so cannot enter twice.
 */
export function admit(
  applicants: readonly Applicant[],
  entered: readonly EventEntrant[],
  library: Records & Pick<Stamps, 'newId'>,
): { entrants: EventEntrant[]; players: Player[] } {
  const people = applicants.filter(({ person }) => person);
  const { players, put } = playersNamed(
    people.map(({ force }) => force.name),
    library,
  );
  const taken = [...entered, ...applicants].map(({ force }) => ({ name: nameOf(force) }));
  const used = new Set(entered.map(({ force }) => force.name));
  const present = new Set(entered.map(({ person }) => person?.playerId));
  const entrants = applicants.map((applicant) => {
    const player = players[people.indexOf(applicant)];
    if (player && present.has(player.id))
      throw new InputError(`${player.name} has entered already. If they are two people, add an initial.`);
    present.add(player?.id);
    const own = player?.name ?? nameOf(applicant.force);
    const name = used.has(own) ? freeName(own, taken) : own;
    used.add(name);
    taken.push({ name });
    const person = player && { ...applicant.person, playerId: player.id };
    return { key: applicant.key, force: { ...copy(applicant.force), name }, ...(person && { person }) };
  });
  return { entrants, players: put };
}

/** The change that begins an event, and its id. The entrants and the rules are frozen, as they are for a game. */
export function createEvent(plan: EventPlan, library: Records & Stamps): Making {
  const { format, rules, seed } = plan;
  const count = within(plan.entrants.length, FEWEST_ENTRANTS, MOST_ENTRANTS, 'An event takes', 'entrants');
  const admitted = admit(plan.entrants, [], library);
  const rated = admitted.entrants.map((entrant, index) => ({
    entrant,
    rating: plan.entrants[index]!.rating,
  }));
  const entrants = seededOrder({ ...plan, entrants: rated }).map(({ entrant }) => entrant);
  const options = withInitials(rules.options, copy(plan.options));
  const settings = settingsFor(format, count, {
    ...plan,
    rounds: plan.rounds ?? usualSwissRounds(count),
    scoring: copy(
      plan.scoring ??
        usualScoring(
          format,
          entrants.some(({ person }) => person),
        ),
    ),
  });
  const event: EventRecord = {
    kind: 'event',
    id: library.newId(),
    name: plan.name,
    format,
    ruleSet: rules.id,
    ...(rules.definition && { definition: copy(rules.definition) }),
    options,
    houseRules: plan.houseRules ?? null,
    scenario: withInitials(rules.game.scenario?.(options) ?? [], copy(plan.scenario)),
    entrants,
    ...settings,
    seed,
    startedAt: library.now(),
  };
  if (format === 'league')
    event.meetings = within(plan.meetings ?? 1, 1, MOST_MEETINGS, 'In a league each pair meets', 'times');
  if (event.clubsApart && isBracket(event)) event.places = placesApart(entrants);
  return {
    id: event.id,
    change: { label: `Start ${nameOf(event)}`, put: [event, ...admitted.players], remove: [] },
  };
}
