import { FORMAT_VERSION } from '#shared/app/migrations';
import type { Change } from '#shared/records/changes';
import { decodeLines, encodeLine, encodeLines, endsInNewline } from './lines';
import { advance, type State } from './state';

/** The first line. It lets a snapshot that is missing, or older than its journal, be noticed. */
interface Heading {
  after: number;
  /** For a copy that a sync tool made, which a migration leaves as it is. */
  format?: number;
}

export type Entry = { revision: number; at: string } & Change;

const RECORDS_A_PIECE = 200;
const START_OF_ENTRY = /\["[0-9a-f]{8}",\{"revision":/;
/** Each comes once in an entry. */
const LANDMARKS = [/"revision":\d+,"at":"/g, /Z","label":"/g, /","put":\[/g, /\],"remove":\[/g];

export function emptyJournal(after: number): Buffer {
  return encodeLines([{ after, format: FORMAT_VERSION } satisfies Heading]);
}

/** The JSON of an `Entry`, made a few records at a time, since a whole import as one text could fill the heap. */
export function journalLine(revision: number, { label, put, remove }: Change): Buffer {
  const inside = (value: object): string => JSON.stringify(value).slice(1, -1);
  const pieces = [Buffer.from(`{${inside({ revision, at: new Date().toISOString(), label })},"put":[`)];
  for (let at = 0; at < put.length; at += RECORDS_A_PIECE)
    pieces.push(Buffer.from((at > 0 ? ',' : '') + inside(put.slice(at, at + RECORDS_A_PIECE))));
  pieces.push(Buffer.from(`],${inside({ remove })}}`));
  return encodeLine(Buffer.concat(pieces));
}

/** The lines that can be read, and the bytes from the first that cannot. */
export function readJournal(bytes: Buffer): { heading?: Heading; entries: Entry[]; rest: Buffer } {
  const { values, rest } = decodeLines(bytes);
  const [heading, ...entries] = values as [Heading?, ...Entry[]];
  return heading?.after === undefined ? { entries: [], rest } : { heading, entries, rest };
}

export interface Replay {
  /** What is wrong, to follow the file's name. */
  damage?: string;
  /** A last line that a crash cut short. Its change was never called saved. */
  torn?: Buffer;
}

/** Applies the journal's changes to the state that the snapshot gave, as far as they are sound. */
export function replay(state: State, bytes: Buffer): Replay {
  const { heading, entries, rest } = readJournal(bytes);
  if (!heading) return { damage: 'is damaged at line 1' };
  if (heading.after > state.revision) {
    return {
      damage: `starts after change ${heading.after}, but the snapshot of those changes is missing or older`,
    };
  }
  for (const [index, entry] of entries.entries()) {
    if (entry.revision !== heading.after + index + 1) {
      return { damage: `has a change missing or repeated at line ${index + 2}` };
    }
    // The snapshot already has it if a crash came before the journal was emptied.
    if (entry.revision > state.revision) advance(state, entry);
  }
  if (rest.length > 0 && !isTorn(rest)) return { damage: `is damaged at line ${entries.length + 2}` };
  if (heading.after + entries.length < state.revision) {
    return { damage: 'is older than the snapshot, so it may lack the latest changes' };
  }
  return rest.length > 0 ? { torn: rest } : {};
}

/** Whether a crash could have left these bytes, as opposed to something spoiling changes that were saved. */
function isTorn(rest: Buffer): boolean {
  const text = rest.toString('latin1').trimEnd();
  // A spoilt line end joins two changes into what looks like one last line.
  if (text.includes('\n') || START_OF_ENTRY.test(text.slice(1))) return false;
  if (LANDMARKS.some((landmark) => text.match(landmark)?.[1])) return false;
  // A crash leaves a line short, or with zeros where a sector never came.
  const whole = START_OF_ENTRY.test(text) && text.endsWith(']}]') && endsInNewline(rest);
  return !whole || text.includes('\0'.repeat(16));
}
