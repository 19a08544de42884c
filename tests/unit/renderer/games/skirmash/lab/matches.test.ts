import { expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { SKIRMASH_OPTIONS } from '#shared/games/skirmash/options';
import { commandFor, warningsOf } from '#shared/games/skirmash/studies/match-setting';
import { gamesIn, playMatches, SAMPLE_TEAMS, simulate } from '#shared/games/skirmash/studies/simulation';
import { readSide, writeSide } from '#shared/games/skirmash/typed-side';
import { localPool } from '../../../../support/pool';

const options = withInitials(SKIRMASH_OPTIONS);
const match = { bots: ['greedy', 'greedy'], teams: [SAMPLE_TEAMS], options, table: 'fair', seed: 5 };
const berserk = { ...match, options: { ...options, berserker: true } };

test('matches go on from where each was left', async () => {
  const from = [simulate(match, 0, 7), simulate(berserk, 0, 12)];
  expect(await playMatches(localPool(2), [match, berserk], 12, { from })).toEqual([
    simulate(match, 0, 12),
    from[1],
  ]);
});

test('games that finish early are not counted until those before them are', async () => {
  const backwards = {
    async map(_, calls, { onResult }) {
      for (const index of [...calls.keys()].reverse()) onResult(simulate(...calls[index]), index);
    },
  };
  const progress = [];
  await playMatches(backwards, [match], 14, { onProgress: ([tally]) => progress.push(tally) });
  expect(progress.map(gamesIn)).toEqual([10, 14]);
  expect(progress[0]).toEqual(simulate(match, 0, 10));
});

test('a side is written as it is read, in order', () => {
  const text = 'M1C2S3x2,M5C1S1x1,M1C2S3x1';
  expect(writeSide(readSide(text))).toBe(text);
});

test('the command names only the house rules that differ', () => {
  const ruled = { ...berserk, options: { ...berserk.options, activation: 'd20', softCover: 0 } };
  expect(commandFor(ruled, SAMPLE_TEAMS, 'fair', 400)).toBe(
    'sandtable skirmash simulate --bots greedy,greedy --sides M3C3S3x3,M4C4S4x2 M5C5S1x3,M5C1S1x2 --table fair --games 400 --seed 5 --rule berserker=on --rule activation=d20 --rule softCover=0',
  );
});

test('a stat that cannot be played is flagged as it is, and written as it plays', () => {
  const team = { name: 'Odd', figures: Array(3).fill({ manoeuvre: 0, combat: 25, stamina: 3 }) };
  const odd = { ...match, teams: [[team, team]] };
  expect([...warningsOf(odd)].join()).toMatch(
    /Manoeuvre is 0, and plays as 1.*Combat is 25, and plays as 20/,
  );
  const typed = { name: 'Odd', figures: readSide(writeSide(team.figures)) };
  expect(simulate({ ...match, teams: [[typed, typed]] }, 0, 2)).toEqual(simulate(odd, 0, 2));
});
