import { z } from 'zod';
import type { Change } from '../../records/changes';
import { idSchema } from '../../records/ids';
import { keptNameSchema } from '../../records/kept-files';
import type { RecordKind } from '../../records/kinds';
import type { Records } from '../../records/records';

/** A catalogue's `Summary`, and the kept file that holds the whole of it. */
const keptCatalogueSchema = z.object({
  id: z.string(),
  name: z.string(),
  revision: z.number(),
  gameId: z.string(),
  kind: z.enum(['system', 'faction', 'library']),
  imports: z.array(z.object({ id: z.string(), name: z.string(), roots: z.boolean() })),
  file: keptNameSchema,
  bytes: z.int().min(0),
});

/** One game's data at one date. It may gain a catalogue while no army uses it, and is otherwise never changed. */
export const editionSchema = z.object({
  kind: z.literal('gameData'),
  id: idSchema,
  name: z.string(),
  /** Its game system's id, which all editions of a game share. */
  gameId: z.string(),
  addedAt: z.string(),
  catalogues: z
    .array(keptCatalogueSchema)
    .refine((all) => all.some(({ kind }) => kind === 'system'), 'It has no game system'),
});

export type KeptCatalogue = z.infer<typeof keptCatalogueSchema>;
export type Edition = z.infer<typeof editionSchema>;

declare module '../../records/records' {
  interface RecordTypes {
    gameData: Edition;
  }
}

export const editionKind: RecordKind<Edition> = {
  noun: 'game data',
  links: [],
  files: { noun: 'catalogue', names: ({ catalogues }) => catalogues.map(({ file }) => file) },
};

/** What makes it the same catalogue in another edition. */
export const placeOf = ({ kind, id }: KeptCatalogue): string => (kind === 'system' ? '' : id);

/** Above 0 if the first has the later revisions of the catalogues that both have, and below 0 if the second has. */
export function compareRevisions(these: readonly KeptCatalogue[], those: readonly KeptCatalogue[]): number {
  const revisions = new Map(those.map((one) => [placeOf(one), one.revision]));
  return these.reduce(
    (lead, one) => lead + Math.sign(one.revision - (revisions.get(placeOf(one)) ?? one.revision)),
    0,
  );
}

/** A game's editions, the newest first. Old data may be added after new, so the date only settles a tie. */
export function editionsOf(records: Records, gameId: string): Edition[] {
  return records
    .all('gameData')
    .filter((edition) => edition.gameId === gameId)
    .reverse()
    .sort((a, b) => compareRevisions(b.catalogues, a.catalogues) || b.addedAt.localeCompare(a.addedAt));
}

/** Each game's editions, the newest first, in the order of the games' names. */
export function editionsByGame(records: Records): Edition[][] {
  return [...new Set(records.all('gameData').map(({ gameId }) => gameId))]
    .map((gameId) => editionsOf(records, gameId))
    .sort((a, b) => a[0]!.name.localeCompare(b[0]!.name, 'en', { numeric: true }));
}

/** What an army can be made from, by name. */
export function factionsOf({ catalogues }: Pick<Edition, 'catalogues'>): KeptCatalogue[] {
  return catalogues
    .filter(({ kind }) => kind === 'faction')
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Its files go when the app closes, once no backup names them. Main refuses this while an army uses it. */
export function deleteEdition({ id, name }: Edition): Change {
  return { label: `Delete game data for ${name}`, put: [], remove: [id] };
}
