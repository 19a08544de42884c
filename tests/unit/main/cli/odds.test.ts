import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeRuleSetFile } from '#shared/games/home-made/file';
import vectors from '../../../fixtures/procedures.json';
import { sandtable } from '../../support/cli';
import { POWDER_AND_SABRE } from '../../support/home-made';

const odds = async (...args) => JSON.parse((await sandtable('odds', ...args, '--json')).out).distribution;
const near = (chances) => chances.map((chance) => expect.closeTo(chance, 10));

test.each(vectors)('$procedure $arguments matches the known answer', async (vector) => {
  const assignments = Object.entries(vector.arguments).map(([name, value]) => `${name}=${value}`);
  expect(await odds(vector.procedure, ...assignments)).toEqual(near(vector.distribution));
});

test('every listed procedure runs on the arguments that the list shows', async () => {
  const { procedures } = JSON.parse((await sandtable('odds', '--json')).out);
  expect(procedures.map(({ name }) => name)).toEqual(
    expect.arrayContaining(vectors.map(({ procedure }) => procedure)),
  );
  for (const { name, arguments: values } of procedures) {
    const chances = await odds(name, ...Object.entries(values).map(([id, value]) => `${id}=${value}`));
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
  }
});

test('a house rule changes the odds', async () => {
  const shot = ['skirmash.shoot', 'dice=1', 'combat=1', 'cover=soft', 'targetManoeuvre=3'];
  expect(await odds(...shot)).toEqual(near([2 / 3, 1 / 3]));
  expect(await odds(...shot, '--rule', 'softCover=3')).toEqual(near([5 / 6, 1 / 6]));
});

test('sixty dice with saves are binomial', async () => {
  const chances = await odds('para-bellum.shoot', 'shots=60', 'save=4+');
  const mean = chances.reduce((sum, chance, damage) => sum + chance * damage, 0);
  expect([chances.length, chances[0], mean]).toEqual(near([61, (7 / 8) ** 60, 7.5]));
});

test('without --json it prints the arguments, a table and the mean', async () => {
  const { out } = await sandtable('odds', 'skirmash.actions', 'manoeuvre=1');
  expect(out).toMatch(/Manoeuvre: 1[^]*1 +50\.00% +100\.00%\n +2 +33\.33% +50\.00%[^]*Mean: 1\.67/);
});

test.each([
  [['skirmash.shot'], /no procedure "skirmash.shot"\. Did you mean "skirmash.shoot"/],
  [['skirmash.shoot', 'dise=2'], /no argument "dise"\. Did you mean "dice"/],
  [['skirmash.shoot', 'dice=-1'], /dice must be a whole number from 1 to 200/],
  [['skirmash.shoot', 'cover=wood'], /one of none, soft, hard/],
  [['skirmash.shoot', '6'], /NAME=VALUE/],
  [['skirmash.shoot', '--rule', 'reach=2'], /no house rule "reach"/],
])('%j is refused', async (args, message) => {
  expect(await sandtable('odds', ...args)).toEqual({ code: 2, out: '', err: expect.stringMatching(message) });
});

test('a home-made rule set is named by its file, or by its name in the library', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'sandtable-odds-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const { name, text } = writeRuleSetFile(POWDER_AND_SABRE);
  const [file, library] = [join(folder, name), ['--library', join(folder, 'library')]];
  await writeFile(file, text);
  const test = ['morale', 'nerve=7', 'fullStrength=20'];
  expect(await odds(...test, '--rule-set', file)).toEqual(near([21 / 36, 15 / 36]));
  expect(await odds('morale', 'nerve=7', '--rule-set', file)).toEqual(near([21 / 36, 15 / 36]));
  await sandtable('import', file, ...library);
  expect(await odds(...test, '--rule-set', 'powder and sabre', ...library)).toEqual(near([21 / 36, 15 / 36]));
  expect((await sandtable('odds', '--rule-set', 'Powder and saber', ...library)).err).toContain(
    'Did you mean',
  );
});
