import { expect, test } from 'vitest';
import { photosRoutes } from '../../../../../src-main/server/routes/photos';

test('a small photo is inlined, and any other keeps its address', async () => {
  const [small, large, missing, locked] = [...'abcd'].map((digit) => `${digit.repeat(64)}.png`);
  const files = {
    [small]: Buffer.from('orc'),
    [large]: Buffer.alloc(1e6),
    '../lock.json': Buffer.from('{}'),
  };
  async function readKept(name) {
    if (name === locked) throw new Error('EBUSY');
    return files[name] ?? null;
  }
  const urls = [small, large, missing, locked, '../lock.json'].map((name) => `/photos/${name}`);
  expect(await photosRoutes({ store: { readKept } })['photos/inline']({ urls })).toEqual([
    'data:image/png;base64,b3Jj',
    ...urls.slice(1),
  ]);
});
