import type { Composition, LibraryRecord } from './records';
import { describeRecord } from './references';

/** One user action. */
export interface Change {
  /** Completes "Undo …", as in "Rename Albert". */
  label: string;
  put: LibraryRecord[];
  /** Ids of records to remove for good. A game's opening and steps go when it goes, and never alone. */
  remove: string[];
}

/** A change that makes something, and the id of what it makes. */
export interface Making {
  change: Change;
  id: string;
}

/** Why a change was refused that would have overwritten a newer edit of this record. */
export function conflictMessage(record: LibraryRecord, library: Composition): string {
  const subject = library.kinds[record.kind].subject ?? describeRecord(record, library);
  return `${subject} has since been changed elsewhere, and that edit is kept.`;
}
