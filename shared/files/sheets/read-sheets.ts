import { InputError } from '../../base/input-error';
import { isArchive, openArchive } from '../archive';
import { decodeText, type Content, type Decoding } from '../encoding';
import { checkLines, checkSize, REMEDIES } from '../limits';
import type { OnProgress, Sheet } from './sheet';
import { readText } from './text';
import { readWorkbook } from './workbook';

export interface SheetOptions extends Decoding {
  onProgress?: OnProgress;
}

/** The grids in a file, whatever it is called: one for text, and one for each tab of a workbook that is not empty. */
export async function readSheets(content: Content, options: SheetOptions = {}): Promise<Sheet[]> {
  const opened = await textOrZip(content, options);
  const sheets =
    typeof opened === 'string'
      ? [readText(asTable(opened), options.onProgress)]
      : await readWorkbook(await openArchive(opened), options.onProgress);
  const filled = sheets.filter((sheet) => sheet.rows.length > 0);
  if (filled.length === 0) throw new InputError('It is empty. There is nothing to import.');
  return filled;
}

/** A file's text, or its bytes if it is a zip. */
export async function textOrZip(content: Content, decoding: Decoding): Promise<Content> {
  checkSize(content.length);
  if (typeof content !== 'string' && isArchive(content)) return content;
  if (content[0] === 0xd0 && content[1] === 0xcf && content[2] === 0x11)
    throw new InputError(`It is an old Excel file, or a workbook with a password. ${REMEDIES.saveAs}`);
  const text = await decodeText(content, decoding);
  checkLines(text);
  return text;
}

// eslint-disable-next-line no-control-regex -- no text editor or spreadsheet writes these
const CONTROL = /[\0-\x06]/g;

function asTable(text: string): string {
  const other = Object.entries(OTHER_FORMATS).find(([, start]) => start.test(text.slice(0, 200)));
  if (other) throw new InputError(`It is ${other[0]}, not a table. ${REMEDIES.saveAs}`);
  const at = text.search(CONTROL);
  if (at < 0) return text;
  if (text.slice(at, at + 1000).match(CONTROL)!.length > 2)
    throw new InputError(`It is neither text nor an XLSX workbook. ${REMEDIES.saveAs}`);
  const line = text.slice(0, at).split(/\r\n?|\n/).length;
  throw new InputError(
    `Line ${line} has a control character in it, so the file may be damaged. Retype that line.`,
  );
}

const OTHER_FORMATS = {
  'a PDF': /^%PDF-/,
  'a rich-text document': /^\{\\rtf/,
  'a web page or XML': /^\s*<(\?xml|!doctype|html|table|roster|[\w:-]+(\s+[\w:-]+=["']|\s*\/>|>\s*<))/i,
  JSON: /^\s*(\[\s*)?\{\s*("|\}|$)|^\s*\[\s*\]\s*$/,
};
