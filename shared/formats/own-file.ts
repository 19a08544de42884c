import { InputError } from '../input-error';
import type { JsonObject } from '../json';
import { decodeText } from './encoding';
import { checkJson } from './json-limits';
import { checkSize, LIMITS } from './limits';
import type { Content } from './sheets/read-sheets';

/** One of the kinds of JSON file that Sandtable writes. */
interface OwnFormat {
  format: string;
  /** The highest that can be read. */
  version: number;
  noun: string;
  article: 'a' | 'an';
}

export const ASK_AGAIN = 'Ask for it to be saved and sent again.';

/** The JSON of a file with this signature, or null for anything else. A long file of another kind is not decoded. */
function textOf(content: Content, signature: RegExp): string | null {
  const opening =
    typeof content === 'string' ? content.slice(0, 1000) : String.fromCharCode(...content.subarray(0, 1000));
  const start = opening.replaceAll('\0', '');
  if (!/^[\sï»¿þÿ]*\{/.test(start) && !signature.test(start)) return null;
  checkSize(content.length);
  const text = typeof content === 'string' ? content : decodeText(content);
  return signature.test(text) ? unwrapped(text) : null;
}

/** JSON that came in a message may have a greeting above it, or a code fence round it. Its lines keep their numbers. */
export function unwrapped(text: string): string {
  return text
    .replace(/^[^{]*/, (above) => above.replace(/[^\n]+/g, ''))
    .trimEnd()
    .replace(/```$/, '');
}

/** `what` the file is and the `remedy` are for the message about one that is cut off or damaged. */
export function parseJson(text: string, what: string, remedy = ASK_AGAIN): JsonObject {
  const depth = checkJson(text, LIMITS.values);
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
export function readOwnFile(
  content: Content,
  { format, version, noun, article }: OwnFormat,
): JsonObject | null {
  const text = textOf(content, new RegExp(`"format"\\s*:\\s*"${format}"`));
  if (!text) return null;
  const json = parseJson(text, `${article} ${noun} file`);
  if (json.format !== format) return null;
  if (typeof json.version === 'number' && json.version > version) {
    throw new InputError(
      `It was saved by a newer Sandtable (${noun} format ${json.version}; this reads ${version}). Update Sandtable to import it.`,
    );
  }
  return json;
}
