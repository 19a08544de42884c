import { expect, test } from 'vitest';
import { thinnedOut } from '#shared/backups/thinning';

test('three years of backups thin to the latest, then days, weeks and months', () => {
  let kept = [];
  for (let at = Date.UTC(2027, 0, 1); at < Date.UTC(2030, 0, 1); at += 3 * 3_600_000) {
    const madeAt = new Date(at).toISOString();
    kept.unshift({ madeAt, beforeRestore: madeAt.startsWith('2027-03-05T09') });
    const going = thinnedOut(kept);
    kept = kept.filter((backup) => !going.includes(backup));
  }
  const times = kept.map(({ madeAt }) => madeAt.slice(0, 13));
  expect([times[0], times[11]]).toEqual(['2029-12-31T21', '2029-12-30T12']);
  const days = ['12-29', '12-28', '12-27', '12-26', '12-25'];
  const sundays = ['12-23', '12-16', '12-09'];
  expect(times.slice(12, 22)).toEqual([...days, ...sundays, '11-30', '10-31'].map((day) => `2029-${day}T21`));
  expect(times.slice(-2)).toEqual(['2028-01-31T21', '2027-03-05T09']);
  expect(times).toHaveLength(12 + 5 + 3 + 23 + 1);
});
