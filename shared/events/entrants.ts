import { InputError } from '../base/input-error';
import { freeName } from '../base/names';
import type { Player } from '../players/records';
import type { Change } from '../records/changes';
import type { Kind, Records, Stamps } from '../records/records';
import { byesToGive } from './bracket';
import { admit, type Applicant } from './create';
import { disturbedBy } from './disturbance';
import { amend, isScheduleFixed } from './edits';
import {
  boutId,
  isBracket,
  isKnockout,
  presentRound,
  type Entry,
  type EventView,
  type Fight,
  type Ledger,
  type Round,
} from './model';
import { MOST_ENTRANTS, type EventEntrant, type EventRecord } from './records';
import { FORMAT_WORDS } from './words';

// Each of these gives one library change, as those of `edits.ts` do.

type Library = Records & Pick<Stamps, 'newId'>;

function withEntrant(event: EventRecord, entrant: number, changes: Partial<EventEntrant>): EventRecord {
  return { ...event, entrants: event.entrants.with(entrant, { ...event.entrants[entrant]!, ...changes }) };
}

/** A draft that was changed by hand does not fit another field, and is paired afresh. */
function startedOnly({ ledger }: EventView): Map<string, Entry> {
  return new Map([...ledger].filter(([, { draft }]) => !draft));
}

/** Its results stand. Its other bouts become walkovers, and it is left out of the Swiss rounds not yet started. */
export function dropEntrant(view: EventView, entrant: number): Change {
  return amend(
    view,
    `Drop ${view.names[entrant]}`,
    startedOnly(view),
    withEntrant(view.event, entrant, { dropped: true }),
  );
}

/** Its walkovers become bouts to play again, but for those of Swiss rounds that another has followed. */
export function reinstateEntrant(view: EventView, entrant: number): Change {
  const { event } = view;
  const ledger = startedOnly(view);
  for (const { id, round, sides, outcome, fights } of event.format === 'swiss' ? view.bouts.values() : []) {
    const isPast = !isKnockout(event, round) && ledger.has(boutId(round + 1, 0));
    if (outcome?.by !== 'walkover' || !sides.includes(entrant) || !isPast) continue;
    const walkover: Fight = {
      how: 'walkover',
      winner: outcome.winner,
      at: fights[0]?.at ?? 0,
      down: [false, false],
    };
    ledger.set(id, { ...ledger.get(id)!, fights: [walkover] });
  }
  return amend(
    view,
    `Reinstate ${view.names[entrant]}`,
    ledger,
    withEntrant(event, entrant, { dropped: undefined }),
  );
}

/** The Swiss rounds that have yet to start. */
export function roundsToCome({ event, rounds }: EventView): number[] {
  const indices = [...Array(event.rounds ?? 0).keys()];
  return indices.filter((index) => rounds[index]?.draft ?? true);
}

/** Leaves an entrant out of a Swiss round that has not started, for no points, or lets it play after all. */
export function sitOut(view: EventView, entrant: number, round: number, sits: boolean): Change {
  if (!roundsToCome(view).includes(round))
    throw new InputError(`Round ${round + 1} has started. Enter a walkover for one who cannot play in it.`);
  const others = (view.event.entrants[entrant]!.sitsOut ?? []).filter((other) => other !== round);
  const sitsOut = sits ? [...others, round].sort((a, b) => a - b) : others;
  const event = withEntrant(view.event, entrant, { sitsOut: sitsOut.length > 0 ? sitsOut : undefined });
  if (
    sits &&
    event.entrants.filter((each) => !each.dropped && !each.standIn && !each.sitsOut?.includes(round)).length <
      2
  )
    throw new InputError(`That would leave nobody to play in round ${round + 1}.`);
  const label = `Let ${view.names[entrant]} ${sits ? 'sit out' : 'play in'} round ${round + 1}`;
  return amend(view, label, view.rounds[round] ? startedOnly(view) : view.ledger, event);
}

/** Those who are still in a Swiss event and have neither a bout nor the bye in a round: they came late, or sit it out. */
export function absentFrom({ event }: EventView, { part, bouts, byes }: Round): number[] {
  if (event.format !== 'swiss' || part === 'cut') return [];
  const there = new Set([...bouts.flatMap(({ sides }) => sides), ...byes]);
  return event.entrants.flatMap(({ dropped, standIn }, entrant) =>
    dropped || standIn || there.has(entrant) ? [] : entrant,
  );
}

/** The Swiss round that is being played, in which newcomers could still be given a table. */
export function roundUnderWay(view: EventView): Round | undefined {
  const round = presentRound(view);
  return view.event.format === 'swiss' && view.next && round.part === 'main' && !round.draft
    ? round
    : undefined;
}

/** New tables at the end of a round, for its bye and whoever has come since it started. No other table changes. */
function withNewTables(view: EventView, round: Round, newcomers: number[], event: EventRecord): Ledger {
  const { index, bouts, byes } = round;
  const { entrants } = event;
  const late = absentFrom(view, round).filter((entrant) => !entrants[entrant]!.sitsOut?.includes(index));
  const isFree = (entrant: number): boolean =>
    !entrants[entrant]!.dropped && !bouts.some(({ sides }) => sides.includes(entrant));
  const standIns = [...view.event.entrants.keys()].filter((entrant) => entrants[entrant]!.standIn);
  const waiting = [...byes, ...late, ...newcomers, ...standIns].filter(isFree);
  const ledger = startedOnly(view);
  for (let slot = bouts.length; waiting.length >= 2; slot++) {
    const sides = waiting.splice(0, 2) as [number, number];
    ledger.set(boutId(index, slot), { round: index, slot, sides, fights: [] });
  }
  return ledger;
}

interface Arrival {
  /** Gives them a table in the Swiss round that is under way, if there is anyone for them to play. */
  now?: boolean;
  /** As the one who plays whoever would have the bye. */
  standIn?: boolean;
}

/** Late entrants are seeded last, and have nothing for the rounds that they missed. */
export function addEntrants(
  view: EventView,
  applicants: readonly Applicant[],
  library: Library,
  { now, standIn }: Arrival = {},
): Change {
  const { format, entrants: entered, places } = view.event;
  if (applicants.length === 0) throw new InputError('Give at least one name.');
  if (entered.length + applicants.length > MOST_ENTRANTS)
    throw new InputError(`An event takes up to ${MOST_ENTRANTS} entrants.`);
  if (standIn && format !== 'swiss') throw new InputError('Only a Swiss event has a stand-in.');
  if (standIn && (applicants.length > 1 || entered.some((other) => other.standIn && !other.dropped)))
    throw new InputError('An event has one stand-in at a time.');
  const { entrants, players } = admit(applicants, entered, library);
  const newcomers = entrants.map((_, index) => entered.length + index);
  const arrival = {
    ...(standIn && { standIn }),
    ...(isScheduleFixed(view) && { joined: view.next?.round ?? view.rounds.length }),
  };
  const byes = isBracket(view.event) ? byesToGive(view, entrants.length) : [];
  // An event that was given no name is called after its size.
  const sized = (more: number): string => `${FORMAT_WORDS[format].name} of ${view.standings.length + more}`;
  const isRenamed = !standIn && view.event.name === sized(0);
  const event: EventRecord = {
    ...view.event,
    ...(isRenamed && { name: freeName(sized(entrants.length), library.all('event')) }),
    entrants: [
      ...entered,
      ...entrants.map((entrant, index): EventEntrant => ({
        ...entrant,
        ...arrival,
        ...(index in byes && { tookPlace: byes[index] }),
      })),
    ],
    ...(places && { places: [...places, ...newcomers] }),
  };
  const round = now ? roundUnderWay(view) : undefined;
  const ledger = round ? withNewTables(view, round, newcomers, event) : startedOnly(view);
  const who = entrants.length === 1 ? entrants[0]!.force.name : `${entrants.length} entrants`;
  const change = amend(view, standIn ? `Bring in ${who} as a stand-in` : `Add ${who}`, ledger, event);
  if (isBracket(event) && disturbedBy(view, change).lost.length > 0)
    throw new InputError(
      `The draw has no room for ${who} without undoing games that have been played. To make the draw again, clear their results first. Or give a latecomer the place of someone who has not played, by changing that name on the Entrants tab.`,
    );
  return { ...change, put: [...change.put, ...players] };
}

function isKnownElsewhere(playerId: string, event: EventRecord, records: Records): boolean {
  return (Object.keys(records.kinds) as Kind[]).some((kind) => {
    const links = records.kinds[kind].links.filter(({ to }) => to === 'player');
    const all = links.length > 0 ? [...records.all(kind), ...records.binned(kind)] : [];
    return all.some(
      (record) => record.id !== event.id && links.some(({ ids }) => ids(record as never).includes(playerId)),
    );
  });
}

/**
 * Gives an entrant another name, army, faction or club. Its results stay. A person becomes the player of the new name,
 * and a player who was known only from this event, as a slip of the keys is, goes.
 */
export function changeEntrant(
  view: EventView,
  entrant: number,
  applicant: Applicant,
  library: Library,
): Change {
  const { event } = view;
  const others = event.entrants.toSpliced(entrant, 1);
  const { entrants, players } = admit([applicant], others, library);
  const changed = entrants[0]!;
  const old = library.get('player', event.entrants[entrant]!.person?.playerId ?? '');
  const put: Player[] = players;
  const remove: string[] = [];
  const typed = applicant.force.name.trim();
  if (old && old.id === changed.person?.playerId) {
    // The same name, with other capitals or spaces.
    if (typed !== old.name && typed !== view.names[entrant]) put.push({ ...old, name: typed });
    changed.force.name = others.some(({ force }) => force.name === typed) ? changed.force.name : typed;
  } else if (old && !isKnownElsewhere(old.id, event, library)) remove.push(old.id);
  const change = amend(
    view,
    `Change ${view.names[entrant]}`,
    view.ledger,
    withEntrant(event, entrant, changed),
  );
  return { ...change, put: [...change.put, ...put], remove };
}
