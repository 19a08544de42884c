import { z } from 'zod';
import { InputError } from '../../../base/input-error';
import { copy } from '../../../base/json';
import { scriptOf } from '../../../scenarios/script';
import { baseAt, obstructionAt, type Base } from '../../../table/bases';
import { autoDeploy, faultInDeploying, zoneOf, type Zone } from '../../../table/deployment';
import { groundOf, type Ground } from '../../../table/ground';
import { roundedPoint, type Point } from '../../../table/point';
import { boardSchema, type Board } from '../../../table/terrain';
import type { SkirmashSetup } from '../state';

/** Half of 25 mm, in inches. */
export const BASE_RADIUS = 0.492;
/** Sides deploy within this many inches of their edge. */
export const DEPLOYMENT_DEPTH = 3;

/** Weakest first. */
export const BOT_IDS = ['random', 'greedy', 'best'] as const;
export type BotId = (typeof BOT_IDS)[number];

export const PLAYERS = ['person', ...BOT_IDS] as const;
const playerSchema = z.enum(PLAYERS);
export type Player = z.infer<typeof playerSchema>;
export const playersSchema = z.tuple([playerSchema, playerSchema]);

const settingSchema = z.object({
  board: boardSchema,
  /** Where each figure starts, by unit id. Any that is left out is deployed automatically. */
  places: z.record(z.string(), z.object({ x: z.number(), y: z.number() })),
  players: playersSchema,
});

/** What a set-up holds, as `scenario.table`, when its game is played on the virtual table. */
export type TableSetting = z.infer<typeof settingSchema>;
export type Table = TableSetting & { ground: Ground };

/** The same game on a virtual table. Call it after `lineUp`, which gives the units their ids. */
export function onTable<Setup extends Pick<SkirmashSetup, 'scenario'>>(
  setup: Setup,
  setting: TableSetting,
): Setup {
  return { ...setup, scenario: { ...setup.scenario, table: copy(setting) } };
}

const tables = new WeakMap<object, Table>();

/** Null in a game with real figures. A set-up is frozen, so its table is read once. A scenario's map is its board. */
export function tableOf(setup: Pick<SkirmashSetup, 'scenario'>): Table | null {
  const { table } = setup.scenario;
  if (typeof table !== 'object' || table === null) return null;
  if (!tables.has(table)) {
    const { data, error } = settingSchema.safeParse(table);
    if (error)
      throw new InputError(`This game's table cannot be read, at ${error.issues[0]!.path.join('.')}.`);
    const board = scriptOf(setup)?.map ?? data.board;
    tables.set(table, { ...data, board, ground: groundOf(board) });
  }
  return tables.get(table)!;
}

/** In a scenario, a bot that thinks chooses where its figures start. */
export function deploysItself(setup: Pick<SkirmashSetup, 'scenario'>, player: Player): boolean {
  return scriptOf(setup) !== null && player !== 'person' && player !== 'random';
}

export function baseOn(place: Point): Base {
  return baseAt(place, BASE_RADIUS);
}

export function deploymentZone(board: Board, side: number): Zone {
  return zoneOf(board, side, DEPLOYMENT_DEPTH);
}

type Sides = readonly { units: readonly { id: string }[] }[];

/** A place for every figure: those given where a base can stand, and the rest spread along the front of their zones. */
export function deployment(
  sides: Sides,
  ground: Ground,
  given: Record<string, Point> = {},
): Record<string, Point> {
  const places: Record<string, Point> = {};
  for (const { id } of sides.flatMap(({ units }) => units)) {
    const place = given[id] && roundedPoint(given[id]);
    if (place && !obstructionAt(ground, baseOn(place), Object.values(places).map(baseOn))) places[id] = place;
  }
  sides.forEach(({ units }, side) => {
    const waiting = units.filter(({ id }) => !places[id]);
    const taken = Object.values(places).map(baseOn);
    const found = autoDeploy(ground, deploymentZone(ground, side), waiting.length, BASE_RADIUS, taken);
    waiting.forEach(({ id }, index) => (places[id] = found[index]!));
  });
  return places;
}

/** The figures that `deployment` could find no room for in their zones. */
export function outsideTheirZones(sides: Sides, ground: Ground, places: Record<string, Point>): string[] {
  return sides.flatMap(({ units }, side) =>
    units
      .map(({ id }) => id)
      .filter((id) => faultInDeploying(ground, deploymentZone(ground, side), baseOn(places[id]!), [])),
  );
}
