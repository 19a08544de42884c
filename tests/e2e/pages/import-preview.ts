import type { Page } from '@playwright/test';
import { shellOf } from './shell';

/** The preview of a collection's import. */
export function previewOf(page: Page) {
  const shell = shellOf(page);
  const { dialog } = shell;
  return {
    dialog,
    totals: dialog.getByRole('status', { name: 'Totals of the sheet' }),
    button: (name: string) => dialog.getByRole('button', { name, exact: true }),
    row: (name: string) => dialog.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) }),
    tab: (name: string) => dialog.getByRole('tab', { name }).click(),
    async choose(name: string, buffer: Buffer) {
      await shell.find('import a file');
      const chooser = page.waitForEvent('filechooser');
      await dialog.getByRole('button', { name: 'Choose a file' }).click();
      await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer });
    },
  };
}
