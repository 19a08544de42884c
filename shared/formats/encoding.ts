import { InputError } from '../input-error';
import { checkLines } from './limits';

/** The characters at 0x80 to 0x9F of windows-1252, which Node 20's decoder reads as control codes. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const PIECE = 65_536;

/** Text from bytes in UTF-8, UTF-16 or windows-1252, without its byte-order mark. `known` is what the file has been found to be. */
export function decodeText(bytes: Uint8Array, known?: string): string {
  const text = decode(bytes);
  checkLines(text);
  // eslint-disable-next-line no-control-regex -- no text editor or spreadsheet writes these
  const control = /[\0-\x06]/g;
  const at = text.search(control);
  if (at < 0) return text;
  if (known)
    throw new InputError(`It is ${known}, but it is damaged at line ${lineAt(text, at)}. Save it again.`);
  if ((text.slice(at, at + 1000).match(control)?.length ?? 0) > 2) {
    throw new InputError('It is neither text nor an XLSX workbook. Save it as CSV or XLSX, and try again.');
  }
  throw new InputError(
    `Line ${lineAt(text, at)} has a control character in it, so the file may be damaged. Retype that line.`,
  );
}

function decode(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    rejectMixture(bytes);
    return fromWindows1252(bytes);
  }
}

/** In pieces, since a replacement holds all of its matches in memory. */
function fromWindows1252(bytes: Uint8Array): string {
  const decoder = new TextDecoder('windows-1252');
  let text = '';
  for (let at = 0; at < bytes.length; at += PIECE) {
    text += decoder
      .decode(bytes.subarray(at, at + PIECE))
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252[code.charCodeAt(0) - 0x80]!);
  }
  return text;
}

/** Without a mark, UTF-16 shows in the zero halves of its separators and digits. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 2000);
  const zeros = (half: number): number => start.filter((byte, at) => byte === 0 && at % 2 === half).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) <= Math.max(2, start.length / 10)) return null;
  return odd > even * 4 ? 'utf-16le' : even > odd * 4 ? 'utf-16be' : null;
}

/** UTF-8 with a few bad bytes would have every accent spoilt if it were read as windows-1252. */
function rejectMixture(bytes: Uint8Array): void {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes.subarray(0, 1_000_000));
  const bad = text.match(/\ufffd/g)?.length ?? 0;
  const good = text.match(/[\x80-\ufffc]/g)?.length ?? 0;
  if (bad === 0 || (good <= bad && !text.startsWith('\ufeff'))) return;
  const line = lineAt(text, text.indexOf('\ufffd'));
  throw new InputError(
    `Line ${line} is not in UTF-8, as the rest is. Retype its accented letters, and save again.`,
  );
}

function lineAt(text: string, at: number): number {
  return text.slice(0, at).split(/\r\n?|\n/).length;
}
