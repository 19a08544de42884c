import { delimitedRows, findSeparator } from './delimited';
import { unguardFormula } from './formulas';
import {
  alignedSplitter,
  isMarkdown,
  isRuledLine,
  splitMarkdown,
  statLineSplitter,
  type Splitter,
} from './pasted';
import { checkCell, rowAdder, type OnProgress, type Row, type Sheet } from './sheet';

/** How much of the text is looked at to tell how it is laid out. */
const SAMPLE = 50_000;

/** Forums and chats wrap a table in these. */
const CODE_FENCE = /^```\w*\n?$(?![^])|(?<![^])```\w*$/gm;

/** The grid in CSV, or in a table pasted from a spreadsheet, a blog or Markdown. */
export function readText(source: string, onProgress?: OnProgress): Sheet {
  const whole = source
    // eslint-disable-next-line no-control-regex -- old DOS programs end a file with Ctrl+Z
    .replace(/^\ufeff+|\x1a$/g, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replace(CODE_FENCE, '');
  const declared = /^"?sep=(.)"?[\t;,| ]*$/im.exec(whole.slice(0, 1000));
  const text = declared ? whole.replace(declared[0], '') : whole;
  const layout = findLayout(text.slice(0, SAMPLE), declared?.[1]);

  const rows: Row[] = [];
  const add = rowAdder();
  let read = 0;
  for (const row of typeof layout === 'string' ? delimitedRows(text, layout) : splitRows(text, layout)) {
    const form = row.form ?? (row.cells.length === 1 ? 'unsplit' : undefined);
    add(rows, { line: row.line, cells: row.cells.map(unguardFormula), ...(form && { form }) });
    for (const cell of row.cells) read += cell.length + 1;
    if (row.line % 2000 === 0) onProgress?.(Math.min(1, read / text.length));
  }
  return { name: '', rows };
}

/** A separator, or a way to split each line. */
function findLayout(sample: string, declared: string | undefined): string | Splitter {
  if (declared && sample.includes(declared)) return declared;
  const lines = sample.split('\n').filter((line) => line.trim());
  const found = findSeparator(sample);
  const punctuated = found?.separator === '|' || !found || found.prose;
  if (punctuated && isMarkdown(lines)) return splitMarkdown;
  const spaced = lines.filter((line) => !isRuledLine(line));
  const linedUp = spaced.filter((line) => /[^\s,;|] {2,}[^\s,;|]/.test(line)).length / spaced.length;
  if (found && !found.prose && found.share > 0.25 && found.share >= linedUp) return found.separator;
  if (found && found.share > 0.5 && spaced.some((line) => /[,;] +\d+ *([,;]|$)/.test(line)))
    return found.separator;
  return (
    alignedSplitter(spaced) ??
    statLineSplitter(spaced) ??
    (found && (found.share > 0.6 || !found.prose) ? found.separator : '\t')
  );
}

function* splitRows(text: string, split: Splitter): Generator<Row> {
  const markdown = split === splitMarkdown;
  let number = 0;
  // A row waits for the next line, which in Markdown may show it to be a header.
  let row: Row | undefined;
  for (const [whole] of text.matchAll(/[^\n]*\n|[^\n]+/g)) {
    number++;
    checkCell(whole);
    const line = whole.trimEnd();
    const ruled = isRuledLine(line);
    if (row) yield markdown && ruled && line.includes('|') && !row.form ? { ...row, form: 'header' } : row;
    row = line && !ruled ? { line: number, cells: split(line) } : undefined;
    if (row && markdown && !line.includes('|')) row.form = 'prose';
  }
  if (row) yield row;
}
