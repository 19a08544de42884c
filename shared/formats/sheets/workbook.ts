import type { Archive } from '../archive';
import { LIMITS, REMEDIES, tooMany } from '../limits';
import { streamXml } from '../xml';
import { cellFormat, type CellFormat } from './cell-format';
import { checkCell, rowAdder, type OnProgress, type Sheet } from './sheet';
import { readWorksheet, unescapeText, type Workbook } from './worksheet';

export const WORKBOOK_PATH = 'xl/workbook.xml';

/**
 * The tabs of an XLSX file. Ready-made readers give only values, and an import also needs to know what is a
 * percentage, what is merged and what is a sum; they also fill the grid out to the furthest stray cell.
 */
export async function readWorkbook(archive: Archive, onProgress?: OnProgress): Promise<Sheet[]> {
  const parts = await readParts(archive);
  const pathOf = (type: string): string | undefined =>
    [...parts.values()].find((part) => part.type === type)?.path;
  const tabs: { name: string; path: string; hidden: boolean }[] = [];
  let from1904 = false;
  await streamXml(archive, WORKBOOK_PATH, {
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
    strings: await readStrings(archive, pathOf('sharedStrings')),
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

/** The files that make up the workbook, by the id under which it refers to them. */
async function readParts(archive: Archive): Promise<Map<string, { type: string; path: string }>> {
  const parts = new Map<string, { type: string; path: string }>();
  await streamXml(archive, 'xl/_rels/workbook.xml.rels', {
    open(name, { Id = '', Type = '', Target = '' }) {
      if (name !== 'Relationship') return;
      const path = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
      parts.set(Id, { type: Type.slice(Type.lastIndexOf('/') + 1), path });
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
