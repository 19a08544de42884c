import { join } from 'node:path';
import { counted } from '#shared/base/counted';
import { FILES, type Place } from './layout';
import { decodeLines, encodeLines } from './lines';

// A journal that has lost its end, or been swapped for an earlier one, is sound in itself. Only something outside it
// can show that it once went further.

/** The revision of the library's newest backup, or 0. */
export type BackedUp = (place: Place) => Promise<number>;

/** The furthest that a library is known to have got. */
export interface Reached {
  saved: number;
  backedUp: number;
}

/** To be called once the revision is safe. It is not synced: a note that is lost or torn only says too little. */
export async function noteSaved({ disk, folder }: Place, revision: number): Promise<void> {
  await disk.write(join(folder, FILES.saved), encodeLines([{ revision }])).catch(() => {});
}

export async function readReached(place: Place, backedUp?: BackedUp): Promise<Reached> {
  const bytes = await place.disk.read(join(place.folder, FILES.saved)).catch(() => null);
  const [note] = bytes ? (decodeLines(bytes).values as { revision: number }[]) : [];
  return { saved: note?.revision ?? 0, backedUp: (await backedUp?.(place)) ?? 0 };
}

/** The damage, if the files hold fewer changes than they once did. */
export function shortfall({ folder }: Place, revision: number, { saved, backedUp }: Reached): string[] {
  const lost = Math.max(saved, backedUp) - revision;
  if (lost <= 0) return [];
  let kept = 'No backup is newer than it.';
  if (backedUp > revision)
    kept = `The latest backup has ${backedUp >= saved ? 'everything' : `${backedUp - revision} of them`}.`;
  return [
    `${join(folder, FILES.journal)} has lost ${counted(lost, ['saved change', 'saved changes'])}: it was cut short, or an older copy took its place. ${kept}`,
  ];
}
