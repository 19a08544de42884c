import { z } from 'zod';
import { keptNameSchema } from '../../records/kept-files';

/** What an army keeps of the roster that it came from. */
export const rosterOriginSchema = z.object({
  /** The roster's own, which a newer copy shares. */
  id: z.string(),
  name: z.string(),
  notes: z.string(),
  costs: z.array(
    z.object({
      name: z.string(),
      declared: z.number().nullable(),
      counted: z.number(),
      limit: z.number().nullable(),
    }),
  ),
  forces: z.array(z.object({ name: z.string(), catalogue: z.string(), depth: z.int().min(0) })),
  /** The file as it came. */
  original: keptNameSchema,
});

/** Which selection a unit is. */
export const unitOriginSchema = z.object({
  /** The file that holds the tree, and the place among its selections. */
  tree: keptNameSchema,
  place: z.int().min(0),
  /** As the roster has it, so that the player's own name can be told from it. */
  name: z.string(),
  /** A place in the roster's `forces`. A unit without one is the player's own copy, which a newer roster leaves alone. */
  force: z.int().min(0).optional(),
});

/** Which of that selection's lines of models a member is, with the name and the count that were guessed for it. */
export const memberOriginSchema = z.object({
  key: z.int().min(0),
  name: z.string(),
  count: z.int().min(0),
  /** How many figures the roster's cost is for, where the player has said that the guess is wrong. */
  paidFor: z.int().min(0).optional(),
});

export type RosterOrigin = z.infer<typeof rosterOriginSchema>;
export type UnitOrigin = z.infer<typeof unitOriginSchema>;

export function forceName({ name, catalogue }: RosterOrigin['forces'][number]): string {
  return [name, catalogue].filter(Boolean).join(' · ') || 'Unnamed force';
}

/** The first force's catalogue, without the wider allegiances of a name such as "Chaos - Death Guard". */
export function factionOf({ forces }: Pick<RosterOrigin, 'forces'>): string {
  return (forces.find(({ catalogue }) => catalogue)?.catalogue ?? '').split(' - ').at(-1)!.trim();
}

/** Whether it was a list as text, or Old World Builder's file, and so names nothing by the ids of its game's data. */
export const isFromText = (roster: RosterOrigin | undefined): boolean =>
  /\.(txt|owb)$/.test(roster?.original ?? '');
