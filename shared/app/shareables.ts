import { RECIPE_FILE } from '../paints/recipe-file';
import type { Kind } from '../records/records';
import type { Shareable } from '../records/sharing';
import { SHARED_SOLO_SET } from '../solo/sets';
import { SHARED_MISSION } from '../tracker/missions/missions';

/** Every kind of record that is shared as a file of its own. */
export const SHAREABLES: readonly Shareable[] = [SHARED_MISSION, RECIPE_FILE, SHARED_SOLO_SET];

export function shareableOf(kind: Kind): Shareable {
  return SHAREABLES.find((shareable) => shareable.kind === kind)!;
}
