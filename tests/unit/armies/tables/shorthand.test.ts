import { expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';

test.each([
  ['C/M/S', { combat: 1, manoeuvre: 5, stamina: 2 }],
  ['Stats (Manoeuvre / Combat / Stamina)', { manoeuvre: 1, combat: 5, stamina: 2 }],
])('the heading %s gives the order', async (heading, stats) => {
  expect(await readImport(`Name,${heading},Qty\nSniper,1/5/2,2`)).toMatchObject({
    ruleSet: 'skirmash',
    profiles: [{ name: 'Sniper', stats, count: 2 }],
  });
});

test.each(['Name,Stats\nSniper,1/5/1', 'Sniper\t1/5/1\nBrawler\t5/5/1'])(
  '%j is asked for its order',
  async (text) => {
    await expect(readImport(text)).rejects.toThrow(
      /In which order is "1\/5\/1"\?.*Combat\/Manoeuvre\/Stamina/,
    );
  },
);

test('a missing number is refused with its line', async () => {
  await expect(readImport('Name,C/M/S\nSniper,1/5')).rejects.toThrow(/Line 2: Combat is "1\/5"/);
});

test.each(['Name,Bought\nSniper,1/5/24', 'Name,Stage,Stats\nSniper,Painted,1/5/1'])(
  '%j is still a collection',
  async (text) => {
    expect((await readImport(text)).kind).toBe('collection');
  },
);
