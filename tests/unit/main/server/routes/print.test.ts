import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callThrough } from '#shared/app/api/client';
import { InputError } from '#shared/base/input-error';
import { handlerFor } from '../../../../../src-main/server/handler';
import { printRoutes } from '../../../../../src-main/server/routes/print';
import { folderWith } from '../../../support/folder';
import { cardOf, cardsJob, faceOf } from '../../../support/printing';

const job = cardsJob([cardOf(faceOf('Orc'))], { paper: 'letter' });
const run = { id: 'one', job, output: 'pdf' };
const pdf = async () => Buffer.from('PDF');

function callWith(host) {
  const handler = handlerFor(printRoutes({ host }), '');
  return callThrough((path, init) => handler(new Request(`app://sandtable${path}`, init)));
}

test('a job is held while the host renders it, and is saved where the user says', async () => {
  const folder = folderWith();
  const progress = { done: 1, pages: 1, cards: 0, sizes: [], warnings: ['No photo.'] };
  const call = callWith({
    async pdf(page) {
      expect(page).toEqual({
        path: '/print.html?job=one',
        widthMm: expect.closeTo(215.9),
        heightMm: expect.closeTo(279.4),
      });
      expect(await call('print/job', { id: 'one' })).toEqual({ job, output: 'pdf' });
      await call('print/report', { id: 'one', progress });
      return pdf();
    },
    askSavePath: async (name) => join(folder, name),
  });
  const path = join(folder, 'Muster.pdf');
  expect(await call('print/run', run)).toEqual({ is: 'saved', path, ...progress });
  expect(readFileSync(path, 'utf8')).toBe('PDF');
  await expect(call('print/job', { id: 'one' })).rejects.toThrow('This print job is over');
});

test('with no dialog, the window takes the file, once', async () => {
  const call = callWith({ pdf });
  expect(await call('print/run', run)).toMatchObject({ is: 'download', name: 'Muster.pdf' });
  expect(await (await call('print/take-file', { id: 'one' })).text()).toBe('PDF');
  await expect(call('print/take-file', { id: 'one' })).rejects.toThrow('no longer held');
});

test('a cancelled job or dialog saves nothing, and is no error', async () => {
  const folder = folderWith();
  const call = callWith({
    pdf: () => call('print/cancel', { id: 'one' }).then(pdf),
    askSavePath: async (name) => join(folder, name),
  });
  expect((await call('print/run', run)).is).toBe('cancelled');
  expect(readdirSync(folder)).toEqual([]);
  expect((await callWith({ pdf, askSavePath: async () => null })('print/run', run)).is).toBe('cancelled');
});

test('a failed save says so, and leaves no half-written file', async () => {
  const folder = folderWith();
  mkdirSync(join(folder, 'taken'));
  const call = callWith({ pdf, askSavePath: async () => join(folder, 'taken') });
  await expect(call('print/run', run)).rejects.toThrow(folder);
  expect(readdirSync(folder)).toEqual(['taken']);
});

test("the printer is the host's if it has one, and its failure is passed on", async () => {
  const toPrinter = (print) => callWith({ pdf, print })('print/run', { ...run, output: 'printer' });
  expect((await toPrinter(async () => 'printed')).is).toBe('printed');
  expect((await toPrinter(undefined)).is).toBe('left-to-window');
  await expect(toPrinter(() => Promise.reject(new InputError('No paper.')))).rejects.toThrow('No paper.');
});

test('a photo from outside the library is refused', async () => {
  const outside = cardsJob([cardOf(faceOf('Orc'), { photo: { url: 'orc.jpg' } })]);
  await expect(callWith({ pdf })('print/run', { ...run, job: outside })).rejects.toThrow('photo.url');
});
