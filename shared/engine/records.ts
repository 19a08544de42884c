import { z } from 'zod';
import { clockSchema } from '../base/clock';
import { jsonObjectSchema } from '../base/json';
import type { Link, RecordKind } from '../records/kinds';
import { inputSchema, lineSchema } from './log';
import { setupSchema } from './setup';
import { seatSchema } from './sheet/mission';

/** A moment in a game: the last finished step, and what has gone into the next one so far. */
const positionSchema = z.object({ after: z.string().nullable(), inputs: z.array(inputSchema) });

const result = z.object({ winner: z.int().nullable() }).nullable();

/** What became of one unit of an army. */
const unitOutcomeSchema = z.object({
  /** Its id in its army. */
  id: z.string(),
  name: z.string(),
  kills: z.int(),
  /** By the id of a member's profile or, if it has none, by its name. Only those who fell are listed. */
  lost: z.array(z.object({ id: z.string(), name: z.string(), count: z.int() })),
  /** None of it was left. */
  wiped: z.literal(true).optional(),
});

/** What records and ratings need of a finished game, so that they never read its steps. */
const outcomeSchema = z.array(
  z.object({
    /** The profile of a stable's member, or else the army. Null for a side that is not from the library. */
    id: z.string().nullable(),
    kills: z.int(),
    units: z.array(unitOutcomeSchema),
  }),
);

/** The small record that lists a game and says where it stands. It is rewritten at every answer. */
export const gameSchema = z.object({
  kind: z.literal('game'),
  id: z.string(),
  ruleSet: z.string(),
  name: z.string(),
  /** Each side's name and colour, and who played it, so that a list of games needs no set-up. */
  sides: z.array(seatSchema.extend({ name: z.string(), colour: z.string() })),
  /** The name of its score sheet's mission. */
  mission: z.string().optional(),
  /** What its armies' data calls the game, where that is not its rule set's name. */
  system: z.string().optional(),
  clocks: z
    .object({ whole: clockSchema, sides: z.array(clockSchema), holder: z.int().nullable() })
    .optional(),
  /** The event and round that it was begun for, in words. Such a game adds nothing to a profile. */
  occasion: z.string().optional(),
  seed: z.int(),
  startedAt: z.string(),
  playedAt: z.string(),
  /** When it first had a result. An undo keeps this, so a corrected game keeps its place among the others. */
  endedAt: z.string().optional(),
  at: positionSchema,
  /** How many steps are finished at `at`. */
  steps: z.int(),
  /** After an undo, the furthest point that redo can reach. */
  tip: positionSchema.nullable(),
  /** The ends of the lines of play that were undone and then played differently. */
  abandoned: z.array(positionSchema),
  result,
  /** One for each side, for as long as there is a result. */
  outcome: outcomeSchema.optional(),
  /** Each side's, for as long as there is a result, if the game keeps one. */
  score: z.array(z.number()).optional(),
  campaignId: z.string().optional(),
  /** It ended in a campaign, so its aftermath was not written into the profiles. */
  withheld: z.literal(true).optional(),
  deletedAt: z.string().optional(),
});

/** Written once, and read only when its game is opened. */
export const openingSchema = z.object({
  kind: z.literal('opening'),
  id: z.string(),
  gameId: z.string(),
  setup: setupSchema,
  /** Rules that are data, as they were when the game began. */
  definition: jsonObjectSchema.optional(),
  state: jsonObjectSchema,
  result,
});

/** A finished step: written once, never run again, and read only when its game is opened. */
export const stepSchema = z.object({
  kind: z.literal('step'),
  id: z.string(),
  gameId: z.string(),
  /** The step before. Steps form a tree, whose branches are the lines of play. */
  parent: z.string().nullable(),
  /** Counted from 1. */
  number: z.int(),
  /** When a player finished it, which is when the next began. */
  endedAt: z.string().optional(),
  log: z.array(lineSchema),
  state: jsonObjectSchema,
  result,
});

export type Position = z.infer<typeof positionSchema>;
export type SideOutcome = z.infer<typeof outcomeSchema>[number];
export type Game = z.infer<typeof gameSchema>;
export type Opening = z.infer<typeof openingSchema>;
export type Step = z.infer<typeof stepSchema>;

declare module '../records/records' {
  interface RecordTypes {
    game: Game;
    opening: Opening;
    step: Step;
  }
}

export function toCampaign<From extends { campaignId?: string }>(): Link<From> {
  return {
    to: 'campaign',
    ids: ({ campaignId }) => [campaignId ?? null],
    without: (record) => ({ ...record, campaignId: undefined }),
  };
}

const toPlayers: Link<Game> = {
  to: 'player',
  ids: ({ sides }) => sides.map(({ playerId }) => playerId ?? null),
  without: (game, gone) => ({
    ...game,
    sides: game.sides.map((side) =>
      gone.has(side.playerId ?? '') ? { ...side, playerId: undefined } : side,
    ),
  }),
};

/** A game holds frozen copies of who fought, and so refers to no army. */
export const gameKind: RecordKind<Game> = { noun: 'game', links: [toCampaign(), toPlayers] };

const toGame = { to: 'game', ids: ({ gameId }: Opening | Step): string[] => [gameId] } as const;
export const openingKind: RecordKind<Opening> = { noun: 'opening', links: [toGame] };
export const stepKind: RecordKind<Step> = { noun: 'step', links: [toGame] };
