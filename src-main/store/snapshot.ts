import { setImmediate } from 'node:timers/promises';
import { isGamePart, type LibraryRecord } from '#shared/records/records';
import { checkLines, encodeLines } from './lines';
import type { ReadLines } from './records-json';
import { holdPart, stateAt, type State } from './state';

interface Heading {
  revision: number;
  records: number;
  games: [id: string, parts: number][];
}

/** Few enough that damage is easy to find, and enough that checksums cost nothing. */
const RECORDS_A_LINE = 200;

export function encodeSnapshot(state: State): Buffer {
  const unfiled = [...state.unfiled.values()].flatMap((parts) => [...parts.values()]);
  const records = [...state.records.list(), ...unfiled];
  const heading: Heading = { revision: state.revision, records: records.length, games: [...state.filed] };
  const lines: unknown[] = [heading];
  for (let at = 0; at < records.length; at += RECORDS_A_LINE)
    lines.push(records.slice(at, at + RECORDS_A_LINE));
  return encodeLines(lines);
}

/** As much as can be read, and the first bad or missing line if there is one. */
export async function decodeSnapshot(bytes: Buffer): Promise<{ state: State; badLine: number | null }> {
  const { sources, rest } = checkLines(bytes);
  const [first, ...lines] = sources;
  const heading = first && (JSON.parse(first.toString()) as Heading);
  const state = stateAt(heading?.revision ?? 0, [], heading?.games);
  const read: ReadLines = (state.lines = new WeakMap());
  let count = 0;
  for (const json of lines) {
    const records = JSON.parse(json.toString()) as LibraryRecord[];
    state.records.apply({ put: records.filter((record) => !isGamePart(record)), remove: [] });
    for (const part of records.filter(isGamePart)) holdPart(state, part);
    if (records[0]) read.set(records[0], { records, json });
    count += records.length;
    // A window that is starting has its files served meanwhile.
    await setImmediate();
  }
  return { state, badLine: rest.length === 0 && count === heading?.records ? null : sources.length + 1 };
}
