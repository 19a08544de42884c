import { isGamePart, type LibraryRecord } from '#shared/records/records';
import { decodeLines, encodeLines } from './lines';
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
export function decodeSnapshot(bytes: Buffer): { state: State; badLine: number | null } {
  const { values, sources, rest } = decodeLines(bytes);
  const [heading, ...lines] = values as [Heading?, ...LibraryRecord[][]];
  const records = lines.flat();
  const state = stateAt(
    heading?.revision ?? 0,
    records.filter((record) => !isGamePart(record)),
    heading?.games,
  );
  for (const part of records.filter(isGamePart)) holdPart(state, part);
  const read: ReadLines = (state.lines = new WeakMap());
  lines.forEach((line, at) => line[0] && read.set(line[0], { records: line, json: sources[at + 1]! }));
  const whole = rest.length === 0 && records.length === heading?.records;
  return { state, badLine: whole ? null : values.length + 1 };
}
