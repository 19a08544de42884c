import { expect, test } from 'vitest';
import { datasheetOf } from '#shared/engine/datasheet';
import { define } from '#shared/games/home-made/definition';
import { doubtIn, modelNames, rosterNames } from '#shared/games/home-made/names';

const line = (label) => ({ kind: '', name: '', values: [{ label, value: '4+' }] });
const held = rosterNames([datasheetOf({ lines: [line('T')], weapons: [line('BS')], keywords: ['Fly'] })]);
const own = modelNames(define({ stats: [{ id: 'luck', name: 'Luck' }] }));

test('a name that no roster holds is pointed to', () => {
  expect(doubtIn('1 + wepon BS', own, held)).toEqual({
    from: 4,
    to: 12,
    message: expect.stringContaining('Did you mean "weapon BS"?'),
  });
  expect(doubtIn('weapon BS + target T + Fly - target Fly + Luck', own, held)).toBeNull();
  expect(doubtIn('wepon BS', own, rosterNames([]))).toBeNull();
});
