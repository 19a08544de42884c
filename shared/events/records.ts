import { z } from 'zod';
import { jsonObjectSchema } from '../base/json';
import { toCampaign } from '../engine/records';
import { forceSchema } from '../engine/setup';
import { idSchema } from '../records/ids';
import type { RecordKind } from '../records/kinds';

export const FORMATS = ['knockout', 'double', 'league', 'swiss'] as const;
export const FEWEST_ENTRANTS = 2;
export const MOST_ENTRANTS = 256;
export const MOST_MEETINGS = 4;

const entrantSchema = z.object({
  /** The id that its profile or army had when it entered. As in a game's set-up, that may since have gone. */
  key: z.string(),
  /** A frozen copy. Its name is the entrant's, and no other entrant has it. */
  force: forceSchema,
  dropped: z.literal(true).optional(),
});

/** What is settled when an event begins. Results are in its sheets, so entering one does not rewrite this. */
export const eventSchema = z.object({
  kind: z.literal('event'),
  id: idSchema,
  name: z.string(),
  format: z.enum(FORMATS),
  ruleSet: z.string(),
  /** Rules that are data, as they were when the event began. */
  definition: jsonObjectSchema.optional(),
  options: jsonObjectSchema,
  /** The name of the house rules that gave those options, if any. */
  houseRules: z.string().nullable(),
  scenario: jsonObjectSchema,
  /** The top seed first. Everything else names an entrant by its index here. */
  entrants: z.array(entrantSchema).min(FEWEST_ENTRANTS).max(MOST_ENTRANTS),
  /** Who has each seed's place in a bracket or a league's schedule, once any have been swapped by hand. */
  places: z.array(z.int().min(0)).optional(),
  /** Of a Swiss event. */
  rounds: z.int().min(1).max(MOST_ENTRANTS).optional(),
  /** How often each pair meets in a league. */
  meetings: z.int().min(1).max(MOST_MEETINGS).optional(),
  seed: z.int(),
  startedAt: z.string(),
  campaignId: idSchema.optional(),
  deletedAt: z.string().optional(),
});

/** A few bouts of one round. They are packed into text, which costs nothing to check at launch: see `sheets.ts`. */
export const boutSheetSchema = z.object({
  kind: z.literal('boutSheet'),
  id: idSchema,
  eventId: idSchema,
  round: z.int().min(0),
  bouts: z.string(),
  /** The tracker games of these bouts. One that is named in `bouts` and not here has been deleted. */
  games: z.array(idSchema).optional(),
});

export type Format = (typeof FORMATS)[number];
export type EventRecord = z.infer<typeof eventSchema>;
export type EventEntrant = z.infer<typeof entrantSchema>;
export type BoutSheet = z.infer<typeof boutSheetSchema>;

declare module '../records/records' {
  interface RecordTypes {
    event: EventRecord;
    boutSheet: BoutSheet;
  }
}

export const eventKind: RecordKind<EventRecord> = { noun: 'event', links: [toCampaign()] };

export const boutSheetKind: RecordKind<BoutSheet> = {
  noun: 'sheet of results',
  subject: 'That round of the event',
  links: [
    { to: 'event', ids: ({ eventId }) => [eventId] },
    {
      to: 'game',
      ids: ({ games = [] }) => games,
      without: (sheet, gone) => ({ ...sheet, games: sheet.games?.filter((id) => !gone.has(id)) }),
    },
  ],
};
