import { Uint8ArrayWriter, TextReader, ZipWriter } from '@zip.js/zip.js';
import writeXlsxFile from 'write-excel-file/node';
import { changeSchema } from '#shared/app/kinds';
import { createRecordSet } from '#shared/app/record-set';
import { quantityOf } from '#shared/collection/entry';
import { planCollection } from '#shared/collection/sheets/plan';
import { importCollection } from '#shared/collection/sheets/to-change';
import { paintedOf, STAGES, stagesInUse } from '#shared/collection/stages';
import { readSheets } from '#shared/files/sheets/read-sheets';
import { checkChange } from '#shared/records/references';
import { readSetting } from '#shared/records/settings';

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

/** The plan for a file's bytes, or for text. */
export async function planOf(content, choices = {}) {
  return planCollection(await readSheets(content), { choices });
}

/** Each entry of a plan as `name painted/quantity`. */
export const summaryOf = ({ drafts, stages }) =>
  drafts.map((draft) => `${draft.name} ${paintedOf(draft, stages)}/${quantityOf(draft)}`).join(', ');

/** A library in memory that takes only the changes that main would. */
export function collectionLibrary() {
  const records = createRecordSet();
  const stamps = countingStamps();
  const apply = (change) => {
    checkChange(records, changeSchema.parse(change));
    records.apply(change);
  };
  const stages = () => readSetting(records, STAGES);
  return {
    records,
    stages,
    apply,
    stamps,
    put: (...put) => apply({ label: 'Edit', put, remove: [] }),
    entry: (name) => records.all('entry').find((entry) => entry.name === name),
    async import(content, { name = 'sheet', ...choices } = {}) {
      const plan = planCollection(await readSheets(content), { stages: stagesInUse(records) });
      const result = importCollection(plan, name, records, stamps, choices);
      apply(result.change);
      return result;
    },
  };
}
