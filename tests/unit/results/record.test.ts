import { expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { destroy } from '#shared/armies/bin';
import { playBout } from '#shared/events/games';
import { findPlayer } from '#shared/players/players';
import { moveToBin } from '#shared/records/bin';
import { narrowed, splitBy } from '#shared/results/facets';
import { logResult } from '#shared/results/log';
import { playedIn } from '#shared/results/played';
import { mergePlayers, renamePlayer } from '#shared/results/renaming';
import { outingsBy, standingsIn, tallyOf } from '#shared/results/tallies';
import { ANY_GAME_ID, SCORED_ID } from '#shared/rules/games';
import { SHIPPED_MISSIONS } from '#shared/tracker/missions/shipped';
import { playOf } from '#shared/tracker/stored-games';
import { addArmy } from '#shared/armies/edits';
import { eventOf, fieldOf, peopleOf } from '../support/events';
import { workbench } from '../support/stocked/library';
import { playerOf } from '../support/stocked/playing';
import { beginScored } from '../support/stocked/scored';

const totals = (library) =>
  Object.fromEntries(
    standingsIn(library, playedIn(library)).map(({ player, won, drawn, lost }) => [
      player.name,
      `${won}-${drawn}-${lost}`,
    ]),
  );
const beat = ({ library, apply }, winner, loser, more = {}) =>
  apply(logResult({ sides: [{ name: winner, won: true }, { name: loser }], ...more }, library));

/** Ann beats Bo in a Swiss in which Cy has the bye, loses to Cy in the tracker, and has a logged win over Cy. */
function season() {
  const event = eventOf('swiss', peopleOf('Ann', 'Bo', 'Cy'), { rounds: 1, rules: ruleSet(SCORED_ID) });
  event.playOn();
  const bench = workbench(event.library.list(), 'bench');
  const scored = beginScored(bench, ['Ann', 'Cy'], SHIPPED_MISSIONS[0]);
  scored.write({ is: 'score', side: 1, line: 'primary', round: 1, points: 10 });
  scored.move({ is: 'finish' });
  beginScored(bench, ['Ann', 'Bo'], SHIPPED_MISSIONS[0]);
  beat(bench, 'ann', 'Cy');
  return { ...bench, scored };
}

test('a record counts logged, tracked and event games, but no bye, unfinished game or thing in the bin', () => {
  const { library, apply } = season();
  expect(totals(library)).toEqual({ Ann: '2-0-1', Bo: '0-0-1', Cy: '1-0-1' });
  apply(moveToBin([...library.all('event'), ...library.all('result')], library));
  expect(totals(library)).toEqual({ Ann: '0-0-1', Bo: '0-0-0', Cy: '1-0-0' });
});

test('a bout that is played in the tracker is one game, and follows a renaming', () => {
  const event = eventOf(
    'knockout',
    fieldOf(2).map((each) => ({ ...each, person: {} })),
  );
  const bench = workbench(event.library.list(), 'bench');
  const { library, apply } = bench;
  const id = apply(playBout(event.view(), event.view().next.id, library));
  playerOf(bench, id).act({
    type: 'correction',
    values: [{ path: ['sides', 1, 'health'], from: null, to: 0 }],
  });
  apply(renamePlayer(findPlayer(library, 'E1'), 'Eve', library));
  expect(totals(library)).toEqual({ Eve: '1-0-0', E2: '0-0-1' });
  expect(library.get('game', id).name).toBe('Eve against E2');
});

test('a merge reaches every record, in the bin or not, and the tracker', () => {
  const bench = season();
  const { library, apply, scored } = bench;
  beat(bench, 'Annie', 'Bo');
  apply(moveToBin(library.all('event'), library));
  const [from, into] = ['Ann', 'Annie'].map((name) => findPlayer(library, name));
  apply(mergePlayers(from, into, library));
  expect(totals(library).Annie).toBe('2-0-1');
  const others = library.list().filter(({ kind }) => !['player', 'opening', 'step'].includes(kind));
  expect(JSON.stringify(others)).not.toMatch(/\bAnn\b/);
  const { setup } = playOf(ruleSet(SCORED_ID), scored.game(), library).opening;
  expect([setup.sides[0].name, setup.sheet.seats[0].playerId]).toEqual(['Annie', into.id]);
  expect(() => renamePlayer(into, ' bo', library)).toThrow(/already a player called Bo/);
});

test('ratings and shares go by the day of each game, and not by when it was logged', () => {
  const bench = workbench();
  beat(bench, 'Bo', 'Ann', { date: '2024-02-01', mission: 'ford' });
  beat(bench, 'Ann', 'Bo', { date: '2023-12-01', mission: 'Ford' });
  const outings = outingsBy('player', playedIn(bench.library)).get(findPlayer(bench.library, 'Ann').id);
  // 32 × 1 ÷ (1 + 10^(−32 ÷ 400)) is 17.47.
  expect(outings.map(({ rating }) => rating.toFixed(2))).toEqual(['1516.00', '1498.53']);
  expect(splitBy('mission', outings)).toEqual([{ value: 'ford', played: 2, won: 1, drawn: 0, lost: 1 }]);
  expect(splitBy('month', outings).map(({ value, played }) => `${value} ${played}`)).toEqual([
    '2024-02 1',
    '2023-12 1',
  ]);
  expect(narrowed(outings, [['year', '2023']])).toEqual([outings[0]]);
});

test('an army has its record, and a result outlives it', () => {
  const { library, apply } = workbench();
  const armyId = apply(
    addArmy(ANY_GAME_ID, { name: 'Levy', colour: '#a33226', blurb: '', units: [] }, library),
  );
  const id = apply(
    logResult({ sides: [{ name: '', army: 'Levy', armyId, won: true }, { name: 'Bo' }] }, library),
  );
  expect(tallyOf(outingsBy('army', playedIn(library)).get(armyId))).toMatchObject({ played: 1, won: 1 });
  apply(destroy(library.get('army', armyId), library));
  expect(library.get('result', id).sides[0]).toEqual({ name: '', army: 'Levy', won: true });
});

test('correcting a misspelt name leaves no player behind', () => {
  const bench = workbench();
  const was = bench.library.get('result', beat(bench, 'Anm', 'Bo'));
  bench.apply(logResult({ sides: [{ name: 'Ann', won: true }, { name: 'Bo' }] }, bench.library, was));
  expect(totals(bench.library)).toEqual({ Ann: '1-0-0', Bo: '0-0-1' });
});
