import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { realDisk } from '../../../../src-main/store/disk';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';

/** Gives the function that puts the disk right again. */
function failing(operation, code) {
  const spy = vi.spyOn(realDisk, operation).mockRejectedValue(Object.assign(new Error(code), { code }));
  return () => spy.mockRestore();
}

function started() {
  const root = folderWith({ 'sheet.csv': 'Name,Qty\nPike,24' });
  const run = (...args) => sandtable(...args, '--library', join(root, 'library'));
  return { root, run, entries: async () => JSON.parse((await run('check', '--json')).out).entries };
}

test.each([
  ['a full disk', 'append', 'ENOSPC', /is full. Free some space/],
  ['a read-only folder', 'create', 'EACCES', /not allowed to write in .* Make the folder writable/],
  ['a drive that goes', 'append', 'ENODEV', /cannot be found. Reconnect its drive/],
  ['a sync that fails', 'syncFile', 'EIO', /failed \(EIO\). Check it/],
  ['a file that stays held', 'rename', 'EBUSY', /open in another program. Free it/],
])('%s stops an import with its cause and a way on, which works', async (_, operation, code, message) => {
  const { root, run, entries } = started();
  const mend = failing(operation, code);
  const refused = await run('import', join(root, 'sheet.csv')).finally(mend);
  expect(refused).toEqual({ code: 1, out: '', err: expect.stringMatching(/^error: .*, then try again.\n$/) });
  expect(refused.err).toMatch(message);
  expect(await entries()).toBe(0);
  await run('import', join(root, 'sheet.csv'));
  expect(await entries()).toBe(1);
});

test('a full disk stops a restore and an export with the same words', async () => {
  const { root, run, entries } = started();
  const file = join(root, 'all.sandtable');
  await run('import', join(root, 'sheet.csv'));
  await run('export', '-o', file);
  // A restore appends only in backing up what it replaces.
  const mend = failing('append', 'ENOSPC');
  const outcomes = [await run('import', file, '--replace'), await run('export', '-o', file)];
  mend();
  const refusal = { code: 1, err: expect.stringMatching(/is full. Free some space/) };
  expect(outcomes).toMatchObject([refusal, refusal]);
  expect([await entries(), (await run('import', file, '--dry-run')).code]).toEqual([1, 0]);
});

test('a damaged library takes no import, warns of its export, and names the backup that mends it', async () => {
  const { root, run, entries } = started();
  await run('import', join(root, 'sheet.csv'));
  appendFileSync(join(root, 'library', 'journal.jsonl'), 'not a change\nnor this\n');
  const said = expect.stringMatching(
    /damaged.*until a backup is restored.*journal.jsonl is damaged at line 3/,
  );
  expect(await run('import', join(root, 'sheet.csv'), '--match', 'never')).toMatchObject({
    code: 1,
    err: said,
  });
  expect(await run('export', '-o', join(root, 'out.csv'))).toMatchObject({ code: 0, err: said });
  const [, backup] = /import (.*) with --replace/.exec((await run('check')).err);
  await run('import', backup, '--replace');
  expect([(await run('check')).code, await entries()]).toEqual([0, 1]);
});
