import type { Records } from '../records/records';
import type { Playable } from '../rules/rule-set';
import { playable } from '../rules/rule-sets';
import { bracketRounds } from './bracket';
import { ladderRounds } from './ladder';
import { leagueRounds } from './league';
import { isKnockout, type Bout, type EventView, type Ledger, type Meeting, type Round } from './model';
import type { BoutSheet, EventRecord } from './records';
import { ledgerOf } from './sheets';
import { standingsOf } from './standings';
import { cutSize, swissRounds } from './swiss';

const ROUNDS_OF = {
  knockout: bracketRounds,
  double: bracketRounds,
  league: leagueRounds,
  swiss: swissRounds,
  ladder: ladderRounds,
};

const lastViews = new WeakMap<EventRecord, EventView>();

/** An event as it stands. Asking again gives the same object, until the event or one of its results changes. */
export function viewEvent(event: EventRecord, records: Records): EventView {
  const sheets = records.all('boutSheet').filter(({ eventId }) => eventId === event.id);
  const last = lastViews.get(event);
  if (last?.sheets.length === sheets.length && sheets.every((sheet, index) => sheet === last.sheets[index]))
    return last;
  const view = viewWith(event, ledgerOf(sheets), last?.rules ?? frozenRules(event, records), sheets);
  lastViews.set(event, view);
  return view;
}

function frozenRules({ ruleSet, definition, name }: EventRecord, { games }: Records): Playable {
  return playable(games.from(ruleSet, definition, `The rule set of the event "${name}"`));
}

/** The bouts of a Swiss event's rounds to come, and of its cut. */
function stillToPair(event: EventRecord, rounds: readonly Round[]): number {
  if (rounds.length > event.rounds!) return 0;
  let bouts = Math.max(0, cutSize(event) - 1);
  for (let round = rounds.length; round < event.rounds!; round++) {
    const here = event.entrants.filter(({ dropped, sitsOut }) => !dropped && !sitsOut?.includes(round));
    bouts += Math.floor(here.length / 2);
  }
  return bouts;
}

/** The event as it would stand with this ledger. */
export function viewWith(
  event: EventRecord,
  ledger: Ledger,
  rules: Playable,
  sheets: readonly BoutSheet[] = [],
): EventView {
  const rounds = ROUNDS_OF[event.format](event, ledger);
  const bouts = new Map<string, Bout>();
  let next: Meeting | null = null;
  let decided = 0;
  for (const bout of rounds.flatMap((round) => round.bouts)) {
    bouts.set(bout.id, bout);
    if (bout.outcome) decided++;
    else if (bout.status !== 'waiting') next ??= bout as Meeting;
  }
  const standings = standingsOf(event, rounds);
  const finished = event.format === 'ladder' ? event.closed === true : next === null;
  const unpaired = finished || event.format !== 'swiss' ? 0 : stillToPair(event, rounds);
  const first = standings[0]!;
  const wonOnMerit =
    isKnockout(event, rounds.length - 1) && rounds.at(-1)!.bouts[0]!.outcome?.by !== 'walkover';
  const champion = finished && (!first.dropped || wonOnMerit) ? first.entrant : null;
  const names = event.entrants.map(({ force }) => force.name);
  return {
    event,
    rules,
    names,
    rounds,
    bouts,
    next,
    decided,
    total: bouts.size + unpaired,
    standings,
    finished,
    champion,
    ledger,
    sheets,
  };
}
