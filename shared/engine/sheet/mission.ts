import { z } from 'zod';

export const MOST = {
  players: 6,
  rounds: 30,
  points: 9999,
  minutes: 1440,
  name: 80,
  text: 2000,
  parts: 12,
  awards: 4,
  cards: 100,
};

const id = z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/);
export { id as partId };
const name = z.string().max(MOST.name);
const text = z.string().max(MOST.text).default('');
const points = z.int().min(-MOST.points).max(MOST.points);
/** 0 for no limit. */
const cap = z.int().min(0).max(MOST.points).default(0);

export function listOf<Part extends z.ZodType<{ id: string }>>(
  part: Part,
  most = MOST.parts,
): z.ZodArray<Part> {
  const distinct = (parts: { id: string }[]): boolean =>
    new Set(parts.map((each) => each.id)).size === parts.length;
  return z.array(part).max(most).refine(distinct, 'two of them have the same id');
}

export const MISSION_PARTS = {
  lines: z.object({
    id,
    name,
    roundCap: cap,
    cap,
    /** The usual scores, each of which gets a button. */
    awards: z.array(points).max(MOST.awards).default([]),
    /** Each player says what it is for them, as with a secondary objective of their own choice. */
    chosen: z.boolean().default(false),
  }),
  /** Scored once, outside every cap. */
  bonuses: z.object({ id, name, points: points.default(0) }),
  resources: z.object({
    id,
    name,
    initial: cap,
    gain: cap,
    /** It is gained at the start of every turn, of its owner's turns, or of each round. */
    when: z.enum(['turn', 'own-turn', 'round']).default('turn'),
    /** What is left is lost at the end of a round. */
    resets: z.boolean().default(false),
  }),
  cards: z.object({ id, name, text, points: points.default(0) }),
};

/** What is scored, and for how long. A game keeps a copy. */
export const missionSchema = z.object({
  name,
  text,
  rounds: z.int().min(1).max(MOST.rounds).default(5),
  /** The players act by turns within one turn, so a round has only that one. */
  sharedTurn: z.boolean().default(false),
  phases: z.array(name).max(MOST.parts).default([]),
  roundCap: cap,
  cap,
  lines: listOf(MISSION_PARTS.lines).default([]),
  bonuses: listOf(MISSION_PARTS.bonuses).default([]),
  resources: listOf(MISSION_PARTS.resources).default([]),
  /** Each player has a deck of these. */
  cards: listOf(MISSION_PARTS.cards, MOST.cards).default([]),
  /** How many cards a player draws up to. */
  hand: z.int().min(1).max(MOST.parts).default(2),
  /** The id of the line that cards score on. Without one that exists, it is the last. */
  cardLine: z.string().default(''),
});

/** Who plays a side. Its name is the side's. */
export const seatSchema = z.object({
  playerId: z.string().optional(),
  /** The name of its army. */
  army: z.string().optional(),
  faction: z.string().optional(),
});

const minutes = z.int().min(0).max(MOST.minutes);

/** A score sheet as it is agreed before a game. */
export const sheetSetupSchema = z.object({
  mission: missionSchema,
  /** One for each side. */
  seats: z.array(seatSchema),
  /** For the whole game, and for each player. 0 for no limit. */
  minutes,
  minutesEach: minutes,
});

const side = z.int().min(0);
const round = z.int().min(1).max(MOST.rounds);

/** What a player writes on the sheet, at any prompt of any game, or after its end. */
export const sheetEditSchema = z.discriminatedUnion('is', [
  z.object({ is: z.literal('score'), side, line: id, round, points }),
  z.object({ is: z.literal('name'), side, line: id, name }),
  z.object({ is: z.literal('bonus'), side, bonus: id, earned: z.boolean() }),
  z.object({ is: z.literal('resource'), side, resource: id, left: z.int().min(0).max(MOST.points) }),
  z.object({ is: z.literal('draw'), side, cards: z.array(id).min(1) }),
  /** With no points, it is discarded. */
  z.object({ is: z.literal('card'), side, card: id, round, points: points.nullable() }),
  /** A once-a-game ability, by the words that name it. */
  z.object({ is: z.literal('use'), side, ability: z.string(), used: z.boolean() }),
]);

export type Mission = z.infer<typeof missionSchema>;
export type MissionPart<List extends keyof typeof MISSION_PARTS> = Mission[List][number];
export type Seat = z.infer<typeof seatSchema>;
export type SheetSetup = z.infer<typeof sheetSetupSchema>;
export type SheetEdit = z.infer<typeof sheetEditSchema>;
