import { z } from 'zod';
import { clockSchema } from '../base/clock';
import { jsonObjectSchema } from '../base/json';
import { toCampaign } from '../engine/records';
import { forceSchema } from '../engine/setup';
import { idSchema } from '../records/ids';
import type { RecordKind } from '../records/kinds';

/** Those in which the event says who meets whom. */
export const PAIRED_FORMATS = ['knockout', 'double', 'league', 'swiss'] as const;
export const FORMATS = [...PAIRED_FORMATS, 'ladder'] as const;
export const TIE_BREAKS = [
  'schedule',
  'scored',
  'margin',
  'between',
  'wins',
  'extended',
  'opponents',
  'beaten',
] as const;
export const MOST_POINTS = 1000;
export const MOST_MINUTES = 24 * 60;
export const FEWEST_ENTRANTS = 2;
export const MOST_ENTRANTS = 256;
export const MOST_MEETINGS = 4;

const personSchema = z.object({
  /** Missing once the player has been deleted for good. */
  playerId: idSchema.optional(),
  faction: z.string().optional(),
  club: z.string().optional(),
  /** The name of their army, which need not be in the library. */
  army: z.string().optional(),
});

const entrantSchema = z.object({
  /** The id that its profile or army had when it entered, and may since have lost. Empty for a person with neither. */
  key: z.string(),
  /** A frozen copy. Its name is the entrant's, and no other entrant has it. A person's may have no units. */
  force: forceSchema,
  person: personSchema.optional(),
  dropped: z.literal(true).optional(),
  /** The Swiss rounds that it is left out of. */
  sitsOut: z.array(z.int().min(0)).optional(),
  /** Of one who came after a league had begun: the first round in which it could be given a game. */
  joined: z.int().min(0).optional(),
  /** Of one who came late to a bracket: the seed's place that it was given, which had been a bye. */
  tookPlace: z.int().min(0).max(MOST_ENTRANTS).optional(),
  /** It plays whoever would have the bye, and has no place in the standings. */
  standIn: z.literal(true).optional(),
});

/** In halves, so that sums are exact and the pairing can work in whole numbers. */
const points = z.number().min(0).max(MOST_POINTS).multipleOf(0.5);

const scoringSchema = z.object({
  win: points,
  draw: points,
  loss: points,
  bye: points,
  /** The score that a Swiss bye, or a win by a walkover, counts as. */
  byeScore: z.number(),
  tieBreaks: z.array(z.enum(TIE_BREAKS)),
});

/** An event's rules and entrants. Results are in its sheets, so entering one does not rewrite this. */
export const eventSchema = z.object({
  kind: z.literal('event'),
  id: idSchema,
  name: z.string(),
  format: z.enum(FORMATS),
  ruleSet: z.string(),
  /** The name of its game, where that is not its rule set's. */
  game: z.string().optional(),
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
  /** How many of a Swiss event go on to a knockout: a power of two. */
  cut: z.int().min(2).max(MOST_ENTRANTS).optional(),
  /** How often each pair meets in a league. */
  meetings: z.int().min(1).max(MOST_MEETINGS).optional(),
  scoring: scoringSchema,
  /** Of a ladder that is ordered as a league is, and not by rungs. */
  byPoints: z.literal(true).optional(),
  /** Of a ladder, which goes on until the organiser ends it. */
  closed: z.literal(true).optional(),
  clubsApart: z.literal(true).optional(),
  /** Whether its bouts are given tables. */
  tables: z.literal(true).optional(),
  /** How long a round lasts. */
  minutes: z.int().min(1).max(MOST_MINUTES).optional(),
  /** Of the round that was last timed. */
  clock: clockSchema.extend({ round: z.int().min(0) }).optional(),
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
  /** Its pairings were changed by hand, in a round that has not started. */
  draft: z.literal(true).optional(),
  /** The tracker games of these bouts. One that is named in `bouts` and not here has been deleted. */
  games: z.array(idSchema).optional(),
});

export type Format = (typeof FORMATS)[number];
export type EventRecord = z.infer<typeof eventSchema>;
export type EventEntrant = z.infer<typeof entrantSchema>;
export type Person = z.infer<typeof personSchema>;
export type Scoring = z.infer<typeof scoringSchema>;
export type TieBreakId = (typeof TIE_BREAKS)[number];
export type BoutSheet = z.infer<typeof boutSheetSchema>;

declare module '../records/records' {
  interface RecordTypes {
    event: EventRecord;
    boutSheet: BoutSheet;
  }
}

export const eventKind: RecordKind<EventRecord> = {
  noun: 'event',
  links: [
    toCampaign(),
    {
      to: 'player',
      ids: ({ entrants }) => entrants.map(({ person }) => person?.playerId ?? null),
      without: (event, gone) => ({
        ...event,
        entrants: event.entrants.map((entrant) => {
          const { playerId = '', ...person } = entrant.person ?? {};
          return gone.has(playerId) ? { ...entrant, person } : entrant;
        }),
      }),
    },
  ],
};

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
