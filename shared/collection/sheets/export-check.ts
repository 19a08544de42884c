import type { Cells } from './row-cells';

/**
 * An export carries its own memory: a fingerprint of each cell as it was written. However many exports there are,
 * and however old, an edited one then shows which cells were edited.
 */

const [KEY, VALUE] = [3, 5];

/** FNV-1a, as so many letters and digits. */
export function fingerprint(text: string, length = VALUE): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return ((hash >>> 0) % 36 ** length).toString(36).padStart(length, '0');
}

/** The letter in front keeps a spreadsheet from taking it for a number. */
export function checkOf(cells: Cells): string {
  const marks = Object.entries(cells).map(([key, cell]) => fingerprint(key, KEY) + fingerprint(cell));
  return `v${marks.sort().join('')}`;
}

/** Tells whether a cell is as it was exported. Null if the text is no check. */
export function readCheck(check = ''): ((key: string, cell: string | undefined) => boolean) | null {
  if (!/^v[\da-z]+$/.test(check) || (check.length - 1) % (KEY + VALUE) !== 0) return null;
  const [keys, marks] = [new Set<string>(), new Set<string>()];
  for (let at = 1; at < check.length; at += KEY + VALUE) {
    keys.add(check.slice(at, at + KEY));
    marks.add(check.slice(at, at + KEY + VALUE));
  }
  return (key, cell) =>
    cell ? marks.has(fingerprint(key, KEY) + fingerprint(cell)) : !keys.has(fingerprint(key, KEY));
}
