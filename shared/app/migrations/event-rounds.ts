import type { JsonObject } from '../../base/json';
import type { BoutSheet, EventRecord, Scoring } from '../../events/records';
import { ledgerOf, sheetsHolding } from '../../events/sheets';
import { swissRounds, withPairings } from '../../events/swiss';

// Format 1 had one way of scoring, and stored a Swiss round only once something was done in it. The round that was
// waiting may have been printed, so it is stored as one that has started. This leans on today's pairing, so
// tests/unit/app/stored-events.test.ts pins what it gives against what format 1 showed.

function scoringOf(format: unknown): Scoring {
  const tieBreaks: Scoring['tieBreaks'] = [format === 'swiss' ? 'opponents' : 'between', 'beaten', 'margin'];
  return { win: 1, draw: 0.5, loss: 0, bye: 1, byeScore: 0, tieBreaks };
}

function waitingRound(event: EventRecord, sheets: BoutSheet[]): BoutSheet[] {
  try {
    const waiting = swissRounds(event, ledgerOf(sheets)).filter(({ draft }) => draft);
    return waiting.flatMap((round) => sheetsHolding(event.id, [...withPairings(new Map(), round).values()]));
  } catch {
    // A damaged event is reported when its records are checked, and must not keep the rest from opening.
    return [];
  }
}

export function withEventRounds(records: JsonObject[]): JsonObject[] {
  const sheets = records.filter(({ kind }) => kind === 'boutSheet') as BoutSheet[];
  return records.flatMap((record) => {
    if (record.kind !== 'event') return [record];
    const event = { ...record, scoring: scoringOf(record.format) } as EventRecord;
    const own = sheets.filter(({ eventId }) => eventId === event.id);
    return [event, ...(event.format === 'swiss' ? waitingRound(event, own) : [])] as JsonObject[];
  });
}
