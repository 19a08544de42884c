import { crc32 } from 'node:zlib';

// Every line of the library's files is the JSON `["<CRC-32 of the value's bytes>",<value>]`.
const VALUE_STARTS = '["12345678",'.length;
const NEWLINE = 0x0a;
const RETURN = 0x0d;

function opening(json: Buffer): string {
  return `["${crc32(json).toString(16).padStart(8, '0')}",`;
}

export function encodeLine(json: Buffer): Buffer {
  return Buffer.concat([Buffer.from(opening(json)), json, Buffer.from(']\n')]);
}

/** Each line becomes bytes at once, which lie outside the heap. As text, a large library would fill it. */
export function encodeLines(values: readonly unknown[]): Buffer {
  return Buffer.concat(values.map((value) => encodeLine(Buffer.from(JSON.stringify(value)))));
}

/** The JSON of each line before the first bad one, and the bytes from that on, which are none if all are good. */
export function checkLines(bytes: Buffer): { sources: Buffer[]; rest: Buffer } {
  const sources: Buffer[] = [];
  let start = 0;
  while (start < bytes.length) {
    const newline = bytes.indexOf(NEWLINE, start);
    const next = newline < 0 ? bytes.length : newline + 1;
    let end = newline < 0 ? bytes.length : newline;
    // A folder kept in Git may come back with Windows line ends.
    if (bytes[end - 1] === RETURN) end--;
    const json = bytes.subarray(start + VALUE_STARTS, end - 1);
    if (json.length === 0 || bytes.toString('latin1', start, start + VALUE_STARTS) !== opening(json)) break;
    sources.push(json);
    start = next;
  }
  return { sources, rest: bytes.subarray(start) };
}

export function decodeLines(bytes: Buffer): { values: unknown[]; rest: Buffer } {
  const { sources, rest } = checkLines(bytes);
  return { values: sources.map((json): unknown => JSON.parse(json.toString())), rest };
}

export function endsInNewline(bytes: Buffer): boolean {
  return bytes.at(-1) === NEWLINE;
}
