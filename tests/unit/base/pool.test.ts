import { expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { InputError } from '#shared/base/input-error';
import { poolOf } from '#shared/base/pool';
import { duel } from '#shared/games/duel/duel';
import { PUBLISHED_32 } from '#shared/games/duel/samples';
import { solvePairings } from '#shared/games/duel/solver/pairings';
import { localPool } from '../support/pool';

/** A pool whose workers answer only when the test says so. */
function scripted(size) {
  const workers = [];
  const pool = poolOf(size, (onReply, crash) => {
    const worker = { orders: [], ended: false, crash, answer: (output) => onReply({ output }) };
    workers.push(worker);
    return { send: ({ args }) => worker.orders.push(args[0]), end: () => (worker.ended = true) };
  });
  return { pool, workers };
}

test('results keep the order of the calls, whichever finishes first', async () => {
  const { pool, workers } = scripted(2);
  const progress = [];
  const results = pool.map('task', [['a'], ['b'], ['c']], { onProgress: (...step) => progress.push(step) });
  workers[1].answer('B');
  workers[1].answer('C');
  workers[0].answer('A');
  expect(await results).toEqual(['A', 'B', 'C']);
  expect(workers.map(({ orders }) => orders)).toEqual([['a'], ['b', 'c']]);
  expect(progress.join(' ')).toBe('1,3 2,3 3,3');
});

test('cancelling ends the workers of that job, and leaves other jobs to finish', async () => {
  const { pool, workers } = scripted(2);
  const job = new AbortController();
  const kept = pool.run('task', ['kept']);
  const cancelled = pool.map('task', [['a'], ['b']], { signal: job.signal });
  const later = pool.run('task', ['later']);
  job.abort(new Error('Enough'));
  await expect(cancelled).rejects.toThrow('Enough');
  expect(workers.map(({ ended }) => ended)).toEqual([false, true, false]);
  expect(workers[2].orders).toEqual(['later']);
  workers[0].answer(1);
  workers[2].answer(2);
  expect([await kept, await later]).toEqual([1, 2]);
});

test('a crash fails its job, and closing fails what is unfinished', async () => {
  const { pool, workers } = scripted(1);
  const crashed = pool.run('task', ['a']);
  const unfinished = pool.map('task', [['b'], ['c']]);
  workers[0].crash(new Error('Out of memory'));
  await expect(crashed).rejects.toThrow('Out of memory');
  pool.close();
  await expect(unfinished).rejects.toThrow('stopped');
  expect(workers.map(({ ended }) => ended)).toEqual([true, true]);
});

test('a task gives what its function gives, and bad input is still bad input', async () => {
  const options = withInitials(duel.options);
  const [a, b] = PUBLISHED_32;
  const pool = localPool();
  expect(await pool.run('solvePairings', [[[a, b]], options])).toEqual(solvePairings([[a, b]], options));
  const giant = { name: 'Giant', stats: { ...a.stats, health: 99 } };
  await expect(pool.run('solvePairings', [[[giant, b]], options])).rejects.toThrow(InputError);
});
