import { expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';

test.each(['<army name="Orcs">\n</army>', '<army>\n  <unit>Orcs</unit>\n</army>', '<army/>'])(
  'XML with no declaration is not taken for a list of figures: %j',
  (text) => expect(readImport(text)).rejects.toThrow('a web page or XML'),
);

test('a list may begin with a word in angle brackets', async () => {
  expect((await readImport('<ORDER> Knights\nSquires')).kind).toBe('collection');
});
