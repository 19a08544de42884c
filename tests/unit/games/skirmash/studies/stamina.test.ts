import { expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { SKIRMASH_OPTIONS } from '#shared/games/skirmash/options';
import { NO_GAMES, SAMPLE_TEAMS } from '#shared/games/skirmash/studies/simulation';
import { staminaFindings, staminaMatches } from '#shared/games/skirmash/studies/stamina';

const matchesOf = (rest = {}) =>
  staminaMatches({
    bots: ['greedy', 'greedy'],
    options: { ...withInitials(SKIRMASH_OPTIONS), berserker: true, rounds: 2 },
    table: 'fair',
    seed: 1,
    figures: 4,
    manoeuvre: null,
    combat: null,
    ...rest,
  });
const staminasOf = ({ teams }) => teams[0].map(({ figures }) => figures[0].stamina);

test('the sides of a pairing differ only in Stamina, and take every Manoeuvre and Combat in turn', () => {
  const { teams } = matchesOf()[0];
  for (const [low, high] of teams)
    expect(high.figures).toEqual(Array(4).fill({ ...low.figures[0], stamina: 2 }));
  expect(new Set(teams.map(([low]) => JSON.stringify(low.figures))).size).toBe(25);
  const valuesIn = (teams, stat) =>
    teams
      .map(([low]) => low.figures[0][stat])
      .sort()
      .join('');
  expect(valuesIn(teams.slice(0, 5), 'manoeuvre')).toBe('12345');
  expect(valuesIn(teams.slice(0, 5), 'combat')).toBe('12345');
  const held = matchesOf({ combat: 2 })[0].teams;
  expect([valuesIn(held, 'manoeuvre'), valuesIn(held, 'combat')]).toEqual(['12345', '22222']);
});

test.each([
  [false, false],
  [false, true],
  [true, false],
  [true, true],
])('Berserker %s and Wounds tire %s have ten pairings and the samples', (berserker, woundsTire) => {
  const matches = matchesOf().filter(
    ({ options }) => options.berserker === berserker && options.woundsTire === woundsTire,
  );
  const pairings = matches.slice(0, -1).map((match) => staminasOf(match).join(''));
  expect(pairings.join(' ')).toBe('12 13 14 15 23 24 25 34 35 45');
  expect(matches.at(-1).teams).toEqual([SAMPLE_TEAMS]);
  expect(new Set(matches.map(({ seed }) => seed)).size).toBe(11);
  expect(matches[0].options.rounds).toBe(2);
});

test('a score counts draws as half, from either end of a pairing, and close leaders share the top', () => {
  // Under Berserker the lower Stamina always wins. Otherwise the higher does, but 4 and 5 draw.
  const tallies = matchesOf().map((match) => {
    const result = match.options.berserker ? 'win' : staminasOf(match)[0] === 4 ? 'draw' : 'loss';
    return { ...NO_GAMES, [result]: 100 };
  });
  const [neither, , berserker] = staminaFindings(tallies);
  expect(neither.standings.map(({ score }) => score.share)).toEqual([0, 0.25, 0.5, 0.875, 0.875]);
  expect(neither).toMatchObject({ leaders: [4, 5], readers: { loss: 100 } });
  expect(berserker).toMatchObject({ label: 'Berserker', leaders: [1], readers: { win: 100 } });
});

test('a round robin that was stopped has no standings until every pairing has played', () => {
  const after = (played) =>
    staminaFindings(matchesOf().map((_, at) => ({ ...NO_GAMES, loss: at < played ? 10 : 0 })));
  expect([4, 9, 10].map((played) => after(played)[0].allHaveMet)).toEqual([false, false, true]);
});
