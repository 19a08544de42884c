import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withLibrary } from '../../../../src-main/cli/with-library';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { appIn, army, entry, game, profile, put } from '../../support/library';

async function stocked() {
  const folder = join(folderWith(), 'new', 'library');
  const change = put(
    profile('p'),
    army('a', ['p']),
    game('g'),
    entry('e'),
    entry('w', { ownership: 'wished' }),
  );
  await withLibrary(folder, (library) => library.apply(change));
  return folder;
}

const COUNTS = '{"ok":true,"entries":2,"figures":3,"profiles":1,"armies":1,"games":1}\n';

test('check counts a sound library, with or without the app running', async () => {
  const folder = await stocked();
  expect(await sandtable('check', '--library', folder, '--json')).toEqual({ code: 0, out: COUNTS, err: '' });
  await appIn(folder);
  expect(await sandtable('--json', '--library', folder, 'check')).toEqual({ code: 0, out: COUNTS, err: '' });
  expect((await sandtable('check', '--library', folder)).out).toMatch(/is sound[^]*figures +3/);
});

test('a torn last line is noted, and is no damage', async () => {
  const folder = await stocked();
  appendFileSync(join(folder, 'journal.jsonl'), '["0123');
  expect(await sandtable('check', '--library', folder, '--json')).toEqual({
    code: 0,
    out: COUNTS,
    err: expect.stringMatching(/^note: .*torn/),
  });
});

test('damage exits 1, with its place', async () => {
  const folder = await stocked();
  appendFileSync(join(folder, 'journal.jsonl'), 'not a change\nnor this\n');
  const { code, out, err } = await sandtable('check', '--library', folder, '--json');
  expect([code, JSON.parse(out).ok]).toEqual([1, false]);
  expect(err).toContain('journal.jsonl is damaged at line 3');
});

test('bad input exits 2, with one message and no output', async () => {
  const folder = await stocked();
  writeFileSync(join(folder, 'sandtable.json'), '{"format":99}');
  for (const args of [
    ['--library', folder],
    ['--library', ''],
    ['--library', folder, '--jason'],
  ]) {
    expect(await sandtable('check', ...args)).toEqual({
      code: 2,
      out: '',
      err: expect.stringMatching(/^error: /),
    });
  }
});
