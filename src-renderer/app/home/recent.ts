import { z } from 'zod';
import type { Army } from '#shared/armies/records';
import type { Records } from '#shared/records/records';
import { readSetting, type Setting } from '#shared/records/settings';
import type { Library } from '../../library/library';

const MOST = 8;
const OPENED: Setting<string[]> = { id: 'opened-armies', schema: z.array(z.string()), initial: [] };

/** Those that were opened last, and then the newest. */
export function recentArmies(records: Records): Army[] {
  const opened = readSetting(records, OPENED).flatMap((id) => records.get('army', id) ?? []);
  const newest = records.all('army').slice(-MOST).reverse();
  return [...new Set([...opened, ...newest])].filter(({ deletedAt }) => !deletedAt).slice(0, MOST);
}

export function noteOpened(armyId: string, library: Library): void {
  const ids = recentArmies(library).map(({ id }) => id);
  const army = library.get('army', armyId);
  if (army && !army.deletedAt && ids[0] !== armyId)
    library.remember(OPENED, [...new Set([armyId, ...ids])].slice(0, MOST));
}
