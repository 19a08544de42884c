import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rosterText } from '#shared/catalogues/rosters/write';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { builder, SAMPLE_GAME, sampleGame } from '../../support/game-data';

const army = builder(await sampleGame(), 'harbour-watch');
army.add('Watch Patrol');
army.add('Pilot');
const roster = rosterText(army.game, army.list, 'Dawn Watch');

const list = (...args) => sandtable('list', ...args, '--data', SAMPLE_GAME);
const json = async (...args) => JSON.parse((await list(...args, '--json')).out);
const saved = (text = roster) => join(folderWith({ 'a.ros': text }), 'a.ros');

test('an illegal list is priced and checked, and exits 0', async () => {
  const errors = ['The army needs at least 1 × Commander, but has none.'];
  expect(await json('check', saved())).toEqual({ costs: { pts: 75, Favour: 1 }, errors, missing: [] });
  expect(await list('check', saved())).toMatchObject({ code: 0, out: expect.stringContaining(errors[0]) });
});

test.each(['b.ros', 'b.ROSZ'])('a list exported as %s checks as it did', async (name) => {
  const file = saved(roster.replace('entryId="pilot"', 'entryId="gone"'));
  const output = join(file, '..', name);
  expect(await list('export', file, '-o', output)).toMatchObject({
    code: 0,
    err: expect.stringContaining('Pilot'),
  });
  expect(await json('check', output)).toMatchObject({ costs: { pts: 50 }, missing: ['Pilot'] });
});

test('the price list has hidden and imported units, for a faction named in part', async () => {
  const { catalogues } = await json('units', '--catalogue', 'watch');
  expect(catalogues.map(({ name }) => name)).toEqual(['Harbour Watch']);
  expect(catalogues[0].units).toContainEqual({ name: 'Lamplighters', costs: { pts: 24 } });
  expect(catalogues[0].units).toContainEqual({ name: 'Pilot', costs: { pts: 25, Favour: 1 } });
  expect((await json('units')).catalogues).toHaveLength(2);
});

test('mistakes are explained, exit 2 and write nothing', async () => {
  const file = saved();
  const refused = (words) => ({ code: 2, err: expect.stringContaining(words) });
  expect(await list('units', '--catalogue', 'Reef Riders')).toMatchObject(
    refused('Did you mean "Reef Raiders"?'),
  );
  expect(await list('export', file, '-o', `${file}.doc`)).toMatchObject(refused('must end in'));
  expect(await list('export', file, '-o', file)).toMatchObject(refused('the file that is being read'));
  expect(existsSync(`${file}.doc`)).toBe(false);
  expect(await list('check', saved(roster.replace('"tidewrack"', '"other"')))).toMatchObject(
    refused("own game's data"),
  );
  expect(await sandtable('list', 'check', file, '--data', folderWith())).toMatchObject(
    refused('no game data'),
  );
});
