import { expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { harmTable, linesOver, statsThatTell } from '#shared/games/skirmash/studies/attacks';

const under = (values = {}) => withInitials(skirmash.options, values);
const figure = (manoeuvre, combat, stamina) => ({ manoeuvre, combat, stamina });
const harm = (kill, wound, mean) => ({
  kill: expect.closeTo(kill, 12),
  wound: expect.closeTo(wound, 12),
  mean: expect.closeTo(mean, 12),
});

test('a shot of so many dice', () => {
  // A die hits on 4+ and is saved on 4+, or on 6.
  const table = harmTable(
    { kind: 'shoot', dice: 2, cover: 'soft' },
    [figure(1, 2, 1)],
    [figure(3, 1, 2), figure(3, 5, 3), figure(5, 1, 1)],
    under(),
  );
  expect(table).toEqual([
    [harm(1 / 16, 7 / 16, 1 / 2), harm(0, 7 / 16, 1 / 2), harm(95 / 144, 95 / 144, 5 / 6)],
  ]);
});

test('a shot with all its actions', () => {
  const wound = 1 - (3 * 0.75 + 2 * 0.75 ** 2 + 0.75 ** 3) / 6;
  const table = harmTable(
    { kind: 'shoot', dice: null, cover: 'none' },
    [figure(1, 3, 1)],
    [figure(3, 3, 1)],
    under(),
  );
  expect(table).toEqual([[harm(wound, wound, 10 / 24)]]);
});

test('a melee, under fixed wounds', () => {
  const table = harmTable(
    { kind: 'melee' },
    [figure(1, 3, 1)],
    [figure(1, 3, 1)],
    under({ fixedWounds: true }),
  );
  expect(table).toEqual([[harm(1 / 8, 7 / 8, 1.5)]]);
});

test.each([
  { kind: 'melee' },
  { kind: 'shoot', dice: 4, cover: 'none' },
  { kind: 'shoot', dice: null, cover: 'hard' },
])('in %j, the stats that a line names are just those that make a difference', (attack) => {
  const usual = figure(2, 2, 2);
  for (const options of [under(), under({ fixedWounds: true })]) {
    for (const measure of ['kill', 'wound', 'mean']) {
      const of = (a, b) => harmTable(attack, [a], [b], options)[0][0][measure];
      const [strong, stats] = [{ ...usual, combat: attack.kind === 'melee' ? 4 : 2 }, Object.keys(usual)];
      expect(statsThatTell(attack, measure, options)).toEqual([
        stats.filter((id) => of({ ...strong, [id]: 1 }, usual) !== of(strong, usual)),
        stats.filter((id) => of(strong, { ...usual, [id]: 1 }) !== of(strong, usual)),
      ]);
    }
  }
});

test('stat lines are named by their stats', () => {
  const lines = linesOver(['manoeuvre', 'stamina']);
  expect([lines.length, lines[7]]).toEqual([25, { name: 'M2 S3', stats: figure(2, 1, 3) }]);
});
