import type { Records } from '../records/records';
import type { Playable } from '../rules/rule-set';
import { playable } from '../rules/rule-sets';
import { bracketRounds } from './bracket';
import { leagueRounds } from './league';
import { isBracket, type Bout, type EventView, type Ledger, type Meeting } from './model';
import type { BoutSheet, EventRecord } from './records';
import { ledgerOf } from './sheets';
import { standingsOf } from './standings';
import { swissRounds } from './swiss';

const ROUNDS_OF = {
  knockout: bracketRounds,
  double: bracketRounds,
  league: leagueRounds,
  swiss: swissRounds,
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
  const finished = next === null;
  const staying = event.entrants.filter(({ dropped }) => !dropped).length;
  const unpaired = finished ? 0 : ((event.rounds ?? rounds.length) - rounds.length) * Math.floor(staying / 2);
  const first = standings[0]!;
  const wonOnMerit = isBracket(event) && rounds.at(-1)!.bouts[0]!.outcome?.by !== 'walkover';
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
