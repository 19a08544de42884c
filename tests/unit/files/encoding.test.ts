import { encode } from 'iconv-lite';
import { expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';
import { decodeText, encodingOf, ENCODINGS } from '#shared/files/encoding';
import { asJson, rosterOf } from '../support/rosters';

async function decoded(bytes, encoding?) {
  let assumed;
  const text = await decodeText(bytes, { encoding, onAssumed: (told) => (assumed = told) });
  return { text, assumed };
}

const RUSSIAN = 'Name;Qty\nГренадеры;24\n';

test('an assumed encoding is told with a name, and how the others would spell it', async () => {
  const { assumed } = await decoded(encode(RUSSIAN, 'windows-1251'), 'windows-1252');
  expect(assumed).toMatchObject({ id: 'windows-1252', sample: 'Ãðåíàäåðû' });
  expect(assumed.others).toContainEqual({ id: 'windows-1251', label: 'Cyrillic', sample: 'Гренадеры' });
});

test('a name is shown rather than a price', async () => {
  const { assumed } = await decoded(encode('Pike,£10\nŁucznicy,£8', 'iso-8859-2'), 'windows-1250');
  expect(assumed.sample).toBe('Łucznicy');
});

const NAMES = ['Jäger', 'Гренадеры', 'Οπλίτες', 'חיילים', 'فرسان', 'ทหาร', '足軽', '보병', '步兵'];

test.each(ENCODINGS)('$id is read when it is chosen', async ({ id }) => {
  const name = NAMES.find((word) => !encode(word, id).includes(0x3f));
  const text = `Name,Qty\n${name},12\n`;
  expect((await decoded(encode(text, id), id)).text).toBe(text);
});

test.each([
  ['UTF-8', Buffer.from(RUSSIAN), RUSSIAN],
  ['UTF-16', Buffer.from(`\ufeff${RUSSIAN}`, 'utf16le'), RUSSIAN],
  ['ASCII', Buffer.from('Pike,4'), 'Pike,4'],
])('%s is read as it is whatever was chosen, and nothing is said', async (_, bytes, text) => {
  expect(await decoded(bytes, 'windows-1250')).toEqual({ text, assumed: undefined });
});

test.each(['utf-8', 'latin1', 'utf-16le'])('text in %s may start as a picture does', async (id) => {
  expect((await decoded(encode('BMP-2,4\nJäger,2', id))).text).toBe('BMP-2,4\nJäger,2');
});

test('one accent at the end of a long file counts', async () => {
  const { assumed } = await decoded(encode(`${'Pike,1\n'.repeat(50_000)}Jäger,1`, 'latin1'), 'windows-1252');
  expect(assumed.sample).toBe('Jäger');
});

test.each([undefined, 'utf-8'])('a mixture of encodings is never read in silence (%s)', async (chosen) => {
  const mixture = Buffer.concat([Buffer.from('Légion,1\n'), encode('Jäger,2', 'latin1')]);
  expect((await decoded(mixture, chosen)).assumed).toBeDefined();
});

test.each([
  ['en-GB', 'windows-1252'],
  ['pl', 'windows-1250'],
  ['uk-UA', 'windows-1251'],
  ['sr-Latn', 'windows-1250'],
  ['ja', 'cp932'],
  ['zh-TW', 'big5'],
])('a user of %s is assumed to have %s', (locale, id) => expect(encodingOf(locale)).toBe(id));

test.each([
  ['a table of profiles', 'Name,SP,AT,DF,HL,Class\nКазак,2,4,3,10,Fight'],
  ['a roster', asJson({ ...rosterOf([]), name: 'Казак' })],
])('%s is read in the chosen encoding', async (_, text) => {
  const read = await readImport(encode(text, 'windows-1251'), { encoding: 'windows-1251' });
  expect((read.profiles?.[0] ?? read).name).toBe('Казак');
});
