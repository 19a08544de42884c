import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { PUBLISHED_32 } from '#shared/games/duel/samples';
import { openOddsCache } from '../../../../../src-renderer/parts/odds/cache';
import { oddsService } from '../../../../../src-renderer/parts/odds/service';
import { optionsWith } from '../../../support/duel';

const stable = PUBLISHED_32.slice(0, 3);

/** The table, and whether it had to be solved: only solving reports progress. */
async function ask(service, changes = {}) {
  const onProgress = vi.fn();
  const table = await service.table(
    { ruleSet: 'duel', stable, options: optionsWith(), ...changes },
    onProgress,
  );
  return { table, solved: onProgress.mock.calls.length > 0 };
}

test('solved odds are kept, whatever the combatants are called', async () => {
  const cache = openOddsCache('kept');
  const { table, solved } = await ask(oddsService(cache, 'v1'));
  expect([solved, table[0][1].win]).toEqual([true, expect.closeTo(0.042004733002, 9)]);
  const renamed = stable.map((entrant) => ({ ...entrant, name: 'Other' }));
  expect(await ask(oddsService(cache, 'v1'), { stable: renamed })).toEqual({ table, solved: false });
});

test('other stats, other house rules or other code are solved afresh', async () => {
  const cache = openOddsCache('afresh');
  await ask(oddsService(cache, 'v1'));
  expect((await ask(oddsService(cache, 'v1'), { stable: PUBLISHED_32.slice(1, 4) })).solved).toBe(true);
  expect((await ask(oddsService(cache, 'v1'), { options: optionsWith({ stripLength: 9 }) })).solved).toBe(
    true,
  );
  expect((await ask(oddsService(cache, 'v2'))).solved).toBe(true);
});

test('the oldest are let go', async () => {
  const cache = openOddsCache('small', 2);
  const clock = vi.spyOn(Date, 'now');
  for (const key of [1, 2, 3]) {
    clock.mockReturnValue(key);
    await cache.remembered(key, () => 'kept');
  }
  clock.mockRestore();
  expect(await cache.remembered(2, () => 'solved again')).toBe('kept');
  expect(await cache.remembered(1, () => 'solved again')).toBe('solved again');
});
