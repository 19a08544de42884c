import { z } from 'zod';
import { jsonObjectSchema } from '../base/json';
import { unitSchema } from '../engine/setup';
import { listOf, MOST as ON_A_SHEET, partId } from '../engine/sheet/mission';
import { idSchema } from '../records/ids';
import { deletedAt } from '../records/kinds';
import { colourSchema } from '../rules/pieces';
import { boardSchema, LONGEST_LABEL } from '../table/terrain';

export const MOST = {
  name: ON_A_SHEET.name,
  text: ON_A_SHEET.text,
  briefing: 8000,
  turns: ON_A_SHEET.rounds,
  objectives: ON_A_SHEET.parts,
  arrivals: 20,
  events: 30,
  units: 100,
  figures: 2000,
  points: 100,
  count: 99,
  budget: 100_000,
};

const name = z.string().max(MOST.name);
const text = z.string().max(MOST.text).default('');
const briefing = z.string().max(MOST.briefing).default('');
const side = z.int().min(0).max(1);
const turn = z.int().min(1).max(MOST.turns);
/** The name of a zone of the map, or nothing. */
const zone = z.string().max(LONGEST_LABEL).default('');

const units = z
  .array(unitSchema.refine(({ members }) => members.length > 0, 'a unit needs at least one member'))
  .max(MOST.units)
  .refine(
    (all) => all.flatMap(({ members }) => members).reduce((sum, { count }) => sum + count, 0) <= MOST.figures,
    `there can be at most ${MOST.figures} figures`,
  )
  .default([]);

const timed = {
  id: partId,
  name,
  text,
  turn: turn.default(2),
  /** What a die must show, thrown at the start of that turn and of each later one until it does. 1 needs no throw. */
  roll: z.int().min(1).max(6).default(1),
};

export const SCENARIO_PARTS = {
  arrivals: z.object({ ...timed, side: side.default(0), zone, units }),
  events: z.object({ ...timed, repeats: z.boolean().default(false) }),
  objectives: z.object({
    id: partId,
    name,
    text,
    /** It scores for holding a place, for each of something that is counted, or for each enemy unit destroyed. */
    for: z.enum(['hold', 'count', 'destroy']).default('hold'),
    /** Null if both sides can score it. */
    side: side.nullable().default(null),
    points: z.int().min(1).max(MOST.points).default(1),
    /** The first of the turns at whose ends it scores, or null for only the end of the game. */
    from: turn.nullable().default(null),
    zone,
    /** The name of the only units whose destruction counts, or nothing. */
    unit: name.default(''),
  }),
};

const sideSchema = z.object({
  name,
  colour: colourSchema,
  /** For this side's eyes alone, as are its units and its arrivals. */
  briefing,
  deployment: text,
  /** In points or, in a game without them, in figures; the units are then a sample. With 0, the units are the force. */
  budget: z.int().min(0).max(MOST.budget).default(0),
  traits: jsonObjectSchema.default({}),
  units,
});

export const scenarioSchema = z.object({
  name,
  ruleSet: idSchema,
  /** Home-made rules, for a library that lacks them. */
  definition: jsonObjectSchema.optional(),
  /** The user's own troop types and weapons that its units have, by the id of their house-rule option. */
  inventions: jsonObjectSchema.optional(),
  briefing,
  turns: turn.default(6),
  map: boardSchema,
  sides: z.tuple([sideSchema, sideSchema]),
  arrivals: listOf(SCENARIO_PARTS.arrivals, MOST.arrivals).default([]),
  events: listOf(SCENARIO_PARTS.events, MOST.events).default([]),
  objectives: listOf(SCENARIO_PARTS.objectives, MOST.objectives).default([]),
});

/** One that the user wrote or imported. A game or an event holds a copy, so nothing refers to it. */
export const ownScenarioSchema = scenarioSchema.extend({
  kind: z.literal('scenario'),
  id: idSchema,
  deletedAt,
});

export type Scenario = z.infer<typeof scenarioSchema>;
/** Ours or the library's. */
export type ListedScenario = Scenario & { id: string };
export type OwnScenario = z.infer<typeof ownScenarioSchema>;
export type Arrival = Scenario['arrivals'][number];
export type ScenarioEvent = Scenario['events'][number];
export type Objective = Scenario['objectives'][number];

declare module '../records/records' {
  interface RecordTypes {
    scenario: OwnScenario;
  }
}
