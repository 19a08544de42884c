import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { measurePdf } from '../support/pdf';

/** The Print screen. */
export function printOf(page: Page) {
  const preview = page.getByRole('region', { name: 'Preview' });
  const pages = preview.getByTitle('Pages').contentFrame().getByRole('region', { name: 'Pages' });

  async function save(button: string) {
    const download = page.waitForEvent('download', { timeout: 120_000 });
    await page.getByRole('button', { name: button }).click();
    const file = await download;
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  return {
    preview,
    pages,
    save,
    /** Such as "4 pages", or "32 cards of 63 × 88 mm, on 4 sheets". */
    status: preview.getByRole('status'),
    choose: (option: string) => page.getByRole('radio', { name: option, exact: true }).check(),
    savePdf: async () => measurePdf((await save('Save as PDF')).bytes),
  };
}
