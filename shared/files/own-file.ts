import { InputError } from '../base/input-error';
import type { JsonObject } from '../base/json';
import { checkJson } from './json-limits';
import { LIMITS } from './limits';

/** One of the kinds of JSON file that Sandtable writes. */
interface OwnFormat {
  format: string;
  /** The highest that can be read. */
  version: number;
  noun: string;
  article: 'a' | 'an';
}

export const ASK_AGAIN = 'Ask for it to be saved and sent again.';

/** JSON that came in a message may have a greeting above it, or a code fence round it. Its lines keep their numbers. */
export function unwrapped(text: string): string {
  return text
    .replace(/^[^{]*/, (above) => above.replace(/[^\n]+/g, ''))
    .trimEnd()
    .replace(/```$/, '');
}

/** `what` the file is and the `remedy` are for the message about one that is cut off or damaged. */
export function parseJson(
  text: string,
  what: string,
  remedy = ASK_AGAIN,
  mostValues: number = LIMITS.values,
): JsonObject {
  const depth = checkJson(text, mostValues);
  try {
    return JSON.parse(text) as JsonObject;
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new InputError(
      `It is ${what}, but ${depth > 0 ? 'it is cut off before its end' : `its text is damaged${where}`}. ${remedy}`,
    );
  }
}

/** The contents of such a file, whatever it is called. It gives null for a file of any other kind. */
export function readOwnFile(text: string, { format, version, noun, article }: OwnFormat): JsonObject | null {
  const signature = new RegExp(`"format"\\s*:\\s*"${format}"`);
  if (!signature.test(/^\s*\{/.test(text) ? text : text.slice(0, 1000))) return null;
  const json = parseJson(unwrapped(text), `${article} ${noun} file`);
  if (json.format !== format) return null;
  if (typeof json.version === 'number' && json.version > version) {
    throw new InputError(
      `It was saved by a newer Sandtable (${noun} format ${json.version}; this reads ${version}). Update Sandtable to import it.`,
    );
  }
  return json;
}
