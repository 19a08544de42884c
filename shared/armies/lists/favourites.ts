import { z } from 'zod';
import { choiceSchema, type Choice } from '../../catalogues/list';
import type { Change } from '../../records/changes';
import type { Records } from '../../records/records';
import { readSetting, settingRecord, type Setting } from '../../records/settings';

const favouriteSchema = z.object({
  gameId: z.string(),
  /** The faction of the force that it was kept from. */
  catalogueId: z.string(),
  name: z.string(),
  /** Its choices, in words. */
  summary: z.string(),
  choice: choiceSchema,
});

/** A unit with its options, kept to be added to other lists. */
export type Favourite = z.infer<typeof favouriteSchema>;

const FAVOURITES: Setting<Favourite[]> = { id: 'favourites', schema: z.array(favouriteSchema), initial: [] };

/** Without its ids or what it is attached to, which belong to one list. */
function contentsOf({ entry, amount = 1, customName = '', notes = '', choices = [] }: Choice): unknown[] {
  return [entry, amount, customName, notes, choices.map(contentsOf).sort()];
}

export function favouriteKey({ gameId, catalogueId, choice }: Favourite): string {
  return JSON.stringify([gameId, catalogueId, contentsOf(choice)]);
}

export function favouritesOf(records: Records, gameId: string, catalogueId: string): Favourite[] {
  return readSetting(records, FAVOURITES).filter(
    (kept) => kept.gameId === gameId && kept.catalogueId === catalogueId,
  );
}

export function isFavourite(records: Records, unit: Favourite): boolean {
  return readSetting(records, FAVOURITES).map(favouriteKey).includes(favouriteKey(unit));
}

/** Keeps a unit or, if one just like it is kept, removes that. */
export function toggleFavourite(records: Records, unit: Favourite): Change {
  const [all, key] = [readSetting(records, FAVOURITES), favouriteKey(unit)];
  const others = all.filter((kept) => favouriteKey(kept) !== key);
  const isKept = others.length < all.length;
  return {
    label: isKept ? `Remove ${unit.name} from the favourites` : `Keep ${unit.name} as a favourite`,
    put: [settingRecord(FAVOURITES, isKept ? others : [...all, unit])],
    remove: [],
  };
}
