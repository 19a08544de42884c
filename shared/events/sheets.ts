import { z } from 'zod';
import { groupsOf } from '../base/groups';
import { InputError } from '../base/input-error';
import { jsonObjectSchema } from '../base/json';
import { nameOf } from '../base/names';
import { validate } from '../base/validate';
import type { Change } from '../records/changes';
import { boutId, type Entry, type EventView, type Fight, type Ledger } from './model';
import type { BoutSheet } from './records';

// A sheet's `bouts` is the JSON text of a list of `[slot, a, b, fights]`, and a fight is
// `[how, winner, at, down, seed, more]`. Changing one bout rewrites one sheet, whatever the size of the event.

const BOUTS_A_SHEET = 32;
const HOWS = ['typed', 'fought', 'played', 'walkover'] as const;
const WINNERS = [0, 1, null, undefined] as const;

const moreSchema = z.object({
  score: z.tuple([z.number(), z.number()]).optional(),
  stats: z.tuple([jsonObjectSchema, jsonObjectSchema]).optional(),
  gameId: z.string().optional(),
});
const code = z.literal([0, 1, 2, 3]);
const fightSchema = z.tuple([code, code, z.number(), code, z.number().nullable(), moreSchema.optional()]);
const linesSchema = z.array(z.tuple([z.number(), z.number(), z.number().nullable(), z.array(fightSchema)]));

function packFight({ how, winner, at, down, seed, ...more }: Fight): unknown[] {
  const downs = Number(down[0]) + 2 * Number(down[1]);
  const packed = [HOWS.indexOf(how), WINNERS.indexOf(winner), at, downs, seed ?? null];
  return Object.values(more).some((value) => value !== undefined) ? [...packed, more] : packed;
}

function unpackFight(
  [how, winner, at, downs, seed, more]: z.infer<typeof fightSchema>,
  sheet: BoutSheet,
): Fight {
  const fight: Fight = {
    how: HOWS[how],
    winner: WINNERS[winner],
    at,
    down: [downs % 2 === 1, downs > 1],
    ...more,
  };
  if (seed !== null) fight.seed = seed;
  if (fight.gameId && !sheet.games?.includes(fight.gameId)) delete fight.gameId;
  return fight;
}

/** Records are never changed in place, so each is unpacked once. */
const unpacked = new WeakMap<BoutSheet, Entry[]>();

export function entriesOn(sheet: BoutSheet): Entry[] {
  if (!unpacked.has(sheet)) {
    const lines = validate(linesSchema, JSON.parse(sheet.bouts), `A sheet of round ${sheet.round + 1}`);
    const entries = lines.map(([slot, a, b, fights]): Entry => ({
      round: sheet.round,
      slot,
      sides: [a, b],
      ...(sheet.draft && { draft: true }),
      // A game that was deleted before it ended leaves nothing behind.
      fights: fights
        .map((fight) => unpackFight(fight, sheet))
        .filter(({ winner, gameId }) => winner !== undefined || gameId),
    }));
    unpacked.set(sheet, entries);
  }
  return unpacked.get(sheet)!;
}

export function ledgerOf(sheets: readonly BoutSheet[]): Ledger {
  const ledger = new Map<string, Entry>();
  for (const sheet of sheets) {
    for (const entry of entriesOn(sheet)) ledger.set(boutId(entry.round, entry.slot), entry);
  }
  return ledger;
}

function sheetId(eventId: string, { round, slot }: Entry): string {
  return `${eventId}-${round}-${Math.floor(slot / BOUTS_A_SHEET)}`;
}

/** The sheet that holds these entries, which must all belong on one. */
export function sheetOf(eventId: string, entries: readonly Entry[]): BoutSheet {
  const lines = entries
    .toSorted((a, b) => a.slot - b.slot)
    .map(({ slot, sides, fights }) => [slot, ...sides, fights.map(packFight)]);
  const games = entries.flatMap(({ fights }) => fights.flatMap(({ gameId }) => gameId ?? []));
  return {
    kind: 'boutSheet',
    id: sheetId(eventId, entries[0]!),
    eventId,
    round: entries[0]!.round,
    bouts: JSON.stringify(lines),
    ...(entries.every(({ draft }) => draft) && { draft: true }),
    ...(games.length > 0 && { games }),
  };
}

export function sheetsHolding(eventId: string, entries: Entry[]): BoutSheet[] {
  return groupsOf(entries, (entry) => sheetId(eventId, entry)).map((group) => sheetOf(eventId, group));
}

/** The change that makes `ledger` the event's own. It writes only the sheets that differ. */
export function storing({ event, ledger: before }: EventView, ledger: Ledger, label: string): Change {
  if (event.deletedAt) throw new InputError(`${nameOf(event)} is in the bin. Restore it first.`);
  const touched = new Map<string, Entry[]>();
  for (const [id, entry] of ledger) if (before.get(id) !== entry) touched.set(sheetId(event.id, entry), []);
  for (const [id, entry] of before) if (!ledger.has(id)) touched.set(sheetId(event.id, entry), []);
  for (const entry of ledger.values()) touched.get(sheetId(event.id, entry))?.push(entry);
  const change: Change = { label, put: [], remove: [] };
  for (const [id, entries] of touched) {
    if (entries.length > 0) change.put.push(sheetOf(event.id, entries));
    else change.remove.push(id);
  }
  return change;
}
