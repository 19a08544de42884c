import { NEW_CLOCK, type Clock } from '../base/clock';
import { counted } from '../base/counted';
import { InputError } from '../base/input-error';
import { nameOf } from '../base/names';
import type { Change } from '../records/changes';
import { amend, entriesBefore } from './edits';
import { roundsToMeetAll } from './league';
import { presentRound, type EventView } from './model';
import { MOST_POINTS, type EventRecord, type Format, type Scoring } from './records';
import { withPairings } from './swiss';
import { roundInWords } from './words';

/** What the organiser chooses when an event begins, and may change while it goes on. */
export type Settings = Pick<
  EventRecord,
  'game' | 'rounds' | 'cut' | 'scoring' | 'byPoints' | 'clubsApart' | 'tables' | 'minutes'
>;

const UNSET = {
  game: undefined,
  cut: undefined,
  byPoints: undefined,
  clubsApart: undefined,
  tables: undefined,
  minutes: undefined,
};

export function within(value: number, least: number, most: number, start: string, noun: string): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = least === most ? `${least}` : `from ${least} to ${most}`;
  throw new InputError(`${start} ${range} ${noun}, not ${value}.`);
}

/** The sizes of knockout that so many entrants can be cut to. */
export function cutsFor(entrants: number): number[] {
  return Array.from({ length: Math.floor(Math.log2(entrants)) }, (_, power) => 2 ** (power + 1));
}

function checkScoring({ win, draw, loss, bye }: Scoring): void {
  if (
    [win, draw, loss, bye].some(
      (points) => !Number.isInteger(2 * points) || points < 0 || points > MOST_POINTS,
    )
  )
    throw new InputError(`Points are whole numbers or halves, from 0 to ${MOST_POINTS}.`);
  if (win <= loss || draw > win || draw < loss)
    throw new InputError('A win must be worth more than a loss, and a draw must lie between the two.');
}

/** Those of the settings that apply to a format, once they are known to be possible. */
export function settingsFor(format: Format, entrants: number, settings: Settings): Settings {
  const { game, rounds, cut, scoring, byPoints, clubsApart, tables, minutes } = settings;
  checkScoring(scoring);
  if (format === 'swiss') {
    within(
      rounds!,
      1,
      roundsToMeetAll(entrants),
      `A Swiss event of ${entrants} has`,
      entrants === 2 ? 'round' : 'rounds',
    );
    if (cut !== undefined && !cutsFor(entrants).includes(cut))
      throw new InputError(
        `An event of ${entrants} can be cut to ${cutsFor(entrants).join(', ')}, and not to ${cut}.`,
      );
  }
  const all = {
    game: game?.trim() || undefined,
    scoring,
    ...(format === 'swiss' && { rounds, cut }),
    ...(format === 'ladder' ? { byPoints } : { clubsApart, tables, minutes }),
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)) as Settings;
}

/** Rounds that have started stand, but for those that are cut off, and a cut that would fall elsewhere. */
export function changeSettings(view: EventView, settings: Settings): Change {
  const { format, entrants, rounds, cut } = view.event;
  const event = { ...view.event, ...UNSET, ...settingsFor(format, entrants.length, settings) };
  const stands = rounds === event.rounds && cut === event.cut;
  const ledger = stands ? view.ledger : entriesBefore(view, Math.min(rounds!, event.rounds!));
  const label =
    rounds === event.rounds
      ? `Change the settings of ${nameOf(event)}`
      : `Go from ${counted(rounds!, ['round', 'rounds'])} to ${event.rounds}`;
  return amend(view, label, ledger, event);
}

export function renameEvent(event: EventRecord, name: string): Change {
  return { label: `Rename ${nameOf(event)}`, put: [{ ...event, name }], remove: [] };
}

/** Ends a ladder, so that whoever is at the top has won it, or opens it again. */
export function closeLadder({ event }: EventView, closed: boolean): Change {
  const label = closed ? `End ${nameOf(event)}` : `Open ${nameOf(event)} again`;
  return { label, put: [{ ...event, closed: closed || undefined }], remove: [] };
}

/** The clock of the present round. Each round's starts afresh. */
export function clockOf(view: EventView): Clock {
  const { clock } = view.event;
  return clock?.round === presentRound(view).index ? clock : NEW_CLOCK;
}

/** Sets the present round's clock. To set it going starts the round, if that is a draft. */
export function setClock(view: EventView, verb: string, { counted, since }: Clock): Change {
  const round = presentRound(view);
  const event = { ...view.event, clock: { round: round.index, counted, since } };
  const ledger = since ? withPairings(view.ledger, round) : view.ledger;
  return amend(view, `${verb} the clock of ${roundInWords(round)}`, ledger, event);
}
