import { InputError } from '../../base/input-error';
import type { Archive } from '../archive';
import { LIMITS, REMEDIES, tooMany } from '../limits';
import { streamXml } from '../xml';
import { cellFormat, type CellFormat } from './cell-format';
import { checkCell, rowAdder, type OnProgress, type Sheet } from './sheet';
import { readWorksheet, unescapeText, type Workbook } from './worksheet';

interface Part {
  type: string;
  path: string;
}

/**
 * The tabs of an XLSX file. No library does for this: exceljs loses all the text of a workbook whose part is spelt
 * `xl/SharedStrings.xml`, and fills the memory with one large merged range; read-excel-file loses percentages.
 */
export async function readWorkbook(archive: Archive, onProgress?: OnProgress): Promise<Sheet[]> {
  const root = [...(await partsOf(archive, '')).values()].find(({ type }) => type === 'officedocument');
  const main = root?.path ?? spelling(archive)('xl/workbook.xml');
  const parts = await partsOf(archive, main);
  if (!main.toLowerCase().endsWith('.xml') || ![...parts.values()].some(({ type }) => type === 'worksheet')) {
    const what = archive.sizes.has('content.xml')
      ? 'an OpenDocument file'
      : 'a zip file, but not an XLSX workbook';
    throw new InputError(`It is ${what}. ${REMEDIES.saveAs}`);
  }
  const pathOf = (type: string): string | undefined =>
    [...parts.values()].find((part) => part.type === type)?.path;
  const tabs: { name: string; path: string; hidden: boolean }[] = [];
  let from1904 = false;
  await streamXml(archive, main, {
    open(name, attributes) {
      if (name === 'workbookPr') from1904 ||= ['1', 'true'].includes(attributes.date1904 ?? '');
      if (name !== 'sheet') return;
      const part = parts.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
      const hidden = /hidden/i.test(attributes.state ?? '');
      if (part?.type === 'worksheet')
        tabs.push({ name: attributes.name || 'Sheet', path: part.path, hidden });
      if (tabs.length > LIMITS.tabs) throw tooMany('tabs', LIMITS.tabs);
    },
  });

  const size = tabs.reduce((sum, { path }) => sum + (archive.sizes.get(path) ?? 0), 1);
  let read = 0;
  const workbook: Workbook = {
    archive,
    from1904,
    strings: await readStrings(archive, pathOf('sharedstrings')),
    formats: await readFormats(archive, pathOf('styles')),
    add: rowAdder(),
    advance: (bytes) => onProgress?.(Math.min(1, (read += bytes) / size)),
  };
  const sheets: Sheet[] = [];
  for (const { name, path, hidden } of tabs) {
    sheets.push({ name, hidden, decimal: '.', rows: await readWorksheet(workbook, path) });
  }
  return sheets;
}

/** The names of parts ignore case, and may be escaped as in a URL. This gives a name as the zip spells it. */
function spelling({ sizes }: Archive): (name: string) => string {
  const key = (name: string): string => name.replaceAll('%20', ' ').replace(/^\//, '').toLowerCase();
  const paths = new Map([...sizes.keys()].map((path) => [key(path), path]));
  return (name) => paths.get(key(name)) ?? name;
}

/** The parts that a part refers to, by their ids. The package itself is the part with no name. */
async function partsOf(archive: Archive, source: string): Promise<Map<string, Part>> {
  const parts = new Map<string, Part>();
  const spelt = spelling(archive);
  const relationships = spelt(source.replace(/[^/]*$/, '_rels/$&.rels'));
  if (!archive.sizes.has(relationships)) return parts;
  await streamXml(archive, relationships, {
    open(name, { Id = '', Type = '', Target = '' }) {
      if (name !== 'Relationship') return;
      const folders = Target.startsWith('/') ? [] : source.split('/').slice(0, -1);
      for (const step of Target.split(/[/\\]/)) {
        if (step === '..') folders.pop();
        else if (step && step !== '.') folders.push(step);
      }
      const type = Type.slice(Type.lastIndexOf('/') + 1).toLowerCase();
      parts.set(Id, { type, path: spelt(folders.join('/')) });
      if (parts.size > LIMITS.archiveFiles) throw tooMany('files inside it', LIMITS.archiveFiles);
    },
  });
  return parts;
}

async function readStrings(archive: Archive, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  if (!path || !archive.sizes.has(path)) return strings;
  let [runs, phonetic, characters] = ['', false, 0];
  await streamXml(archive, path, {
    open: (name) => (phonetic ||= name === 'rPh'),
    close(name, text) {
      if (name === 'rPh') phonetic = false;
      if (name === 't' && !phonetic) checkCell((runs += text));
      if (name !== 'si') return;
      if (strings.push(unescapeText(runs)) > LIMITS.cells) throw tooMany('cells', LIMITS.cells);
      if ((characters += runs.length) > LIMITS.characters) throw tooMany('characters', LIMITS.characters);
      runs = '';
    },
  });
  return strings;
}

async function readFormats(archive: Archive, path: string | undefined): Promise<CellFormat[]> {
  const formats: CellFormat[] = [];
  if (!path || !archive.sizes.has(path)) return formats;
  const codes = new Map<string, string | undefined>();
  let inCellStyles = false;
  await streamXml(archive, path, {
    open(name, { numFmtId = '0', formatCode }) {
      if (name === 'numFmt') codes.set(numFmtId, formatCode);
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'xf' && inCellStyles) formats.push(cellFormat(Number(numFmtId), codes.get(numFmtId)));
      if (codes.size + formats.length > LIMITS.cellStyles)
        throw tooMany('cell styles', LIMITS.cellStyles, REMEDIES.styles);
    },
    close: (name) => (inCellStyles &&= name !== 'cellXfs'),
  });
  return formats;
}
