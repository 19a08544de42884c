import { InputError } from '../../input-error';
import { isArchive, openArchive, type Archive } from '../archive';
import { decodeText } from '../encoding';
import { checkLines, checkSize } from '../limits';
import type { OnProgress, Sheet } from './sheet';
import { readText } from './text';
import { readWorkbook, WORKBOOK_PATH } from './workbook';

/** A file's bytes, or pasted text. */
export type Content = Uint8Array | string;

const SAVE_AS = 'Save it as XLSX or CSV, and try again.';

/** The grids in a file, whatever it is called: one for text, and one for each tab of a workbook that is not empty. */
export async function readSheets(content: Content, onProgress?: OnProgress): Promise<Sheet[]> {
  checkSize(content.length);
  const sheets =
    typeof content !== 'string' && isArchive(content)
      ? await readWorkbook(asWorkbook(await openArchive(content)), onProgress)
      : [readText(asTable(content), onProgress)];
  const filled = sheets.filter((sheet) => sheet.rows.length > 0);
  if (filled.length === 0) throw new InputError('It is empty. There is nothing to import.');
  return filled;
}

function asWorkbook(archive: Archive): Archive {
  if (archive.sizes.has(WORKBOOK_PATH)) return archive;
  const what = archive.sizes.has('content.xml')
    ? 'an OpenDocument file'
    : 'a zip file, but not an XLSX workbook';
  throw new InputError(`It is ${what}. ${SAVE_AS}`);
}

function asTable(content: Content): string {
  if (typeof content !== 'string' && content[0] === 0xd0 && content[1] === 0xcf && content[2] === 0x11) {
    throw new InputError(`It is an old Excel file, or a workbook with a password. ${SAVE_AS}`);
  }
  if (typeof content === 'string') checkLines(content);
  const text = typeof content === 'string' ? content : decodeText(content);
  const other = Object.entries(OTHER_FORMATS).find(([, start]) => start.test(text.slice(0, 200)));
  if (other) throw new InputError(`It is ${other[0]}, not a table. ${SAVE_AS}`);
  return text;
}

const OTHER_FORMATS = {
  'a PDF': /^%PDF-/,
  'a rich-text document': /^\{\\rtf/,
  'a web page or XML': /^\s*<(\?xml|!doctype|html|table|roster|[\w:-]+(\s+[\w:-]+=["']|\s*\/>|>\s*<))/i,
  JSON: /^\s*(\[\s*)?\{\s*("|\}|$)|^\s*\[\s*\]\s*$/,
};
