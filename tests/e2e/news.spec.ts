import type { Page } from '@playwright/test';
import { FILE_HEADER } from '#shared/app/api/client';
import type { News } from '#shared/app/api/news';
import { armiesOf } from './pages/armies';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';

/** Runs in the page. The browser host has no menu, so such news is slipped into its stream. */
function tapTheNews() {
  const send = window.fetch;
  window.fetch = async (path, init) => {
    const response = await send(path, init);
    if (path !== '/api/news') return response;
    const tap = new TransformStream({
      start(stream) {
        addEventListener('news', (event) =>
          stream.enqueue(new TextEncoder().encode((event as CustomEvent).detail)),
        );
      },
    });
    return new Response(response.body!.pipeThrough(tap));
  };
}

function tell(page: Page, news: News) {
  return page.evaluate(
    (detail) => dispatchEvent(new CustomEvent('news', { detail })),
    `${JSON.stringify(news)}\n`,
  );
}

test.beforeEach(async ({ app }) => {
  await app.page.addInitScript(tapTheNews);
  await app.open();
  await armiesOf(app.page).addSample();
  await shellOf(app.page).saved();
});

test('the menu undoes, redoes and finds', async ({ app: { page } }) => {
  const shell = shellOf(page);
  await tell(page, { type: 'menu', command: 'undo' });
  await expect(shell.messages).toContainText('Undone: Add The published 32');
  await tell(page, { type: 'menu', command: 'redo' });
  await expect(page.getByRole('link', { name: 'The published 32' })).toBeVisible();
  await tell(page, { type: 'menu', command: 'find' });
  await expect(shell.palette).toBeVisible();
});

test('a file opened from the desktop is previewed', async ({ app: { page } }) => {
  await page.route('**/api/app/take-file', (route) =>
    route.fulfill({ path: 'tests/fixtures/duel/duel-32.tsv', headers: { [FILE_HEADER]: 'yes' } }),
  );
  await tell(page, { type: 'file', id: 'one', name: 'Club.tsv' });
  await expect(shellOf(page).dialog.getByRole('textbox', { name: 'named' })).toHaveValue('Club');
});

test('a library that has stopped can be read, and refuses edits', async ({ app: { page } }) => {
  const armies = armiesOf(page);
  await tell(page, { type: 'stopped', why: 'The lock was lost.' });
  await expect(page.getByRole('alertdialog')).toContainText('The lock was lost.');
  await page.getByRole('button', { name: 'Read without editing' }).click();
  await armies.select('Vlad');
  await page.keyboard.press('Delete');
  await expect(shellOf(page).messages).toContainText('"Delete Vlad" was not saved');
  await expect(shellOf(page).messages).not.toContainText('in the bin');
  await expect(armies.lines).toHaveCount(32);
  await expectAccessible(page);
});
