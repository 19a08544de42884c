import { same } from '../base/json';
import type { Difference } from '../records/record-set';
import type { LibraryRecord, Records } from '../records/records';
import type { Entry } from './model';
import { entriesOn, sheetOf } from './sheets';

/** A sheet's entries by slot. */
function slotsOn(record: LibraryRecord | undefined): Map<number, Entry> {
  const entries = record?.kind === 'boutSheet' ? entriesOn(record) : [];
  return new Map(entries.map((entry) => [entry.slot, entry]));
}

/** What is left on a sheet once the results that an edit changed are as they were. Null if that cannot be done. */
function takenBack({ id, before, after }: Difference, records: Records): Entry[] | null {
  const [was, became, now] = [slotsOn(before), slotsOn(after), slotsOn(records.get('boutSheet', id))];
  for (const slot of new Set([...was.keys(), ...became.keys()])) {
    const versions = [was.get(slot), became.get(slot), now.get(slot)];
    const [oldFights, newFights, presentFights] = versions.map((entry) => entry?.fights ?? []);
    const [entry, ...others] = versions.filter((version) => version !== undefined);
    if (others.some(({ sides }) => !same(sides, entry!.sides))) return null;
    if (same(oldFights, newFights) && now.has(slot)) continue;
    if (!same(presentFights, newFights)) return null;
    now.set(slot, { ...entry!, fights: oldFights! });
  }
  return now.size > 0 ? [...now.values()] : null;
}

/**
 * A bout's game writes to a sheet that other bouts share, and has an undo of its own. This gives an edit of results as
 * if it had been made after that, so that undoing it leaves the game's bout alone, and the pairings of its round. Any
 * other edit is given back as it is.
 */
export function afterOtherBouts(differences: Difference[], records: Records): Difference[] {
  if (differences.every(({ id, after }) => same(records.get('boutSheet', id), after))) return differences;
  const moved: Difference[] = [];
  for (const difference of differences) {
    const sheet = difference.after ?? difference.before;
    const entries = sheet?.kind === 'boutSheet' && takenBack(difference, records);
    if (!entries) return differences;
    const { id, eventId } = sheet;
    moved.push({ id, before: sheetOf(eventId, entries), after: records.get('boutSheet', id) });
  }
  // An edit that changed only pairings, as a swap may, cannot be undone while a game depends on them.
  return moved.every(({ before, after }) => same(before, after)) ? differences : moved;
}
