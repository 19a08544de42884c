import { Uint8ArrayWriter, TextReader, ZipWriter } from '@zip.js/zip.js';
import writeXlsxFile from 'write-excel-file/node';

/** A workbook with a tab for each key. */
export async function workbook(tabs) {
  const sheets = Object.entries(tabs).map(([sheet, data]) => ({ sheet, data }));
  return new Uint8Array(await writeXlsxFile(sheets).toBuffer());
}

export async function zip(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, text] of Object.entries(files)) await writer.add(path, new TextReader(text));
  return writer.close();
}

/** A workbook of one tab, from its XML. */
export function rawWorkbook(sheetData, after = '') {
  return zip({
    'xl/workbook.xml': '<workbook xmlns:r="r"><sheets><sheet name="Tab" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/a.xml"/></Relationships>',
    'xl/a.xml': `<worksheet><sheetData>${sheetData}</sheetData>${after}</worksheet>`,
  });
}

export function countingStamps() {
  let next = 0;
  return { newId: () => `id${++next}`, now: () => '2026-01-02T03:04:05.000Z' };
}
