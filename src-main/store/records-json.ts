import type { LibraryRecord } from '#shared/records/records';

/** Each line of a snapshot, by its first record: what it held, and the JSON that this was read from. */
export type ReadLines = WeakMap<LibraryRecord, { records: LibraryRecord[]; json: Buffer }>;

const COMMA = Buffer.from(',');

/**
 * The JSON of records, with commas between them and no brackets around. Where those of a snapshot's line are all still
 * there, its bytes are used, since writing out a large library would take a tenth of its launch.
 */
export function recordsAsJson(records: readonly LibraryRecord[], lines?: ReadLines): Buffer[] {
  const pieces: Buffer[] = [];
  const add = (list: Buffer): unknown => pieces.push(COMMA, list.subarray(1, -1));
  let done = 0;

  function writeUpTo(end: number): void {
    if (end > done) add(Buffer.from(JSON.stringify(records.slice(done, end))));
  }

  for (let at = 0; at < records.length; at = Math.max(at + 1, done)) {
    const line = lines?.get(records[at]!);
    if (!line?.records.every((record, offset) => record === records[at + offset])) continue;
    writeUpTo(at);
    add(line.json);
    done = at + line.records.length;
  }
  writeUpTo(records.length);
  return pieces.slice(1);
}
