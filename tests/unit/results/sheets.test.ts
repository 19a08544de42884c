import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';
import { removeSamples } from '#shared/app/samples';
import { readSheets } from '#shared/files/sheets/read-sheets';
import { writeCsv } from '#shared/files/sheets/write-csv';
import { moveToBin } from '#shared/records/bin';
import { logResult } from '#shared/results/log';
import { playedIn } from '#shared/results/played';
import { mergePlayers } from '#shared/results/renaming';
import { SAMPLE_RESULTS } from '#shared/results/sample';
import { importResults } from '#shared/results/sheets/import';
import { readResults } from '#shared/results/sheets/read';
import { resultsAmong } from '#shared/results/sheets/recognise';
import { gameInWords, resultsTable } from '#shared/results/words';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { workbench } from '../support/stocked/library';

async function read(text, choices) {
  const imported = await readImport(text);
  expect(imported.kind).toBe('results');
  return readResults(imported, choices);
}

describe('layouts', () => {
  test.each([
    ['Player 1,Army 1,Score 1,Player 2,Army 2,Score 2\nAnn,Orks,60,Bo,Elves,85', 'Bo beat Ann 85–60'],
    ['player_a;player_b;score_a;score_b\nAnn;Bo;2,5;2,5', 'Ann drew with Bo 2.5–2.5'],
    ['P1,P1 VP,P2,P2 VP,Points\nAnn,85 VP,Bo,-3,2000', 'Ann beat Bo 85 to -3'],
    ['Player1,Player2,Winner\nAnn,Bo Li, boli ', 'Bo Li beat Ann'],
    ['Player 1,Player 2,Winner\nAnn,Bo,Player 2', 'Bo beat Ann'],
    ['Player 1,Player 2,Winner\nAnn,Bo,2', 'Bo beat Ann'],
    ['Player 1,Player 2,Winner\nAnn,Bo,Tie', 'Ann drew with Bo'],
    ['Player 1,Player 2,Winner\nDrew,Bo,Drew', 'Drew beat Bo'],
    ['Player 1,Player 2,Winner\nAnn,Drew Li,Drew', 'Drew Li beat Ann'],
    ['Player 1,Army 1,Player 2,Army 2,Winner\nAnn,Orks,Bo,Elves,Elves', 'Bo beat Ann'],
    ['Player 1,Score 1,Player 2,Score 2,Winner\nAnn,50,Bo,40,Bo', 'Bo beat Ann 40–50'],
    ['Home,Away,Result\nAnn,Bo,Away win', 'Bo beat Ann'],
    ['Player 1,vs,Player 2,Result\nAnn,vs,Bo,Bo wins 3:1', 'Bo beat Ann 3–1'],
    ['Player 1,Player 2,Result\nAnn,Bo,½-½', 'Ann drew with Bo 0.5–0.5'],
    ['Player 1,Player 2,Score\nAnn,Bo,60 – 85', 'Bo beat Ann 85–60'],
    ['Winner,Loser,Score\nAnn,Bo,3-1', 'Ann beat Bo 3–1'],
    ['Player,Opponent,Result\nAnn,Bo,l', 'Bo beat Ann'],
    ['Player,Opponent,Result\nAnn,Bo,Lost 3-1', 'Bo beat Ann 3–1'],
    ['Player,Opponent,Result\nAnn,Bo,Major Victory', 'Ann beat Bo'],
    ['Player,Opponent,Result\nAnn,Bo,Win (tabled him)', 'Ann beat Bo'],
    ['Player,Opponent,Result\nAnn,Bo,Opponent conceded', 'Ann beat Bo'],
    ['Name,Opponent,W/L/D\nAnn,Bo,D', 'Ann drew with Bo'],
    ['Player,Army,Score,Opponent,Army,Score\nAnn,Orks,1,Bo,Elves,2', 'Bo beat Ann 2–1'],
    ["Player,My score,Opponent,Opponent's score\nAnn,9,Bo,2", 'Ann beat Bo 9–2'],
    ['Player,Opponent,For,Against\nAnn,Bo,9,2', 'Ann beat Bo 9–2'],
    ['Army 1,Army 2,Winner\nRomans,Gauls,Gauls', 'Gauls beat Romans'],
    ['Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\nAnn,1,Bo,2,Cy,3', 'Cy beat Ann and Bo 3–1–2'],
    ['2024-03-14,Ann,5,Bo,3\n2024-03-21,Bo,1,Ann,1\n', 'Ann beat Bo 5–3'],
  ])('%j', async (text, words) => {
    expect(gameInWords((await read(text)).games[0])).toBe(words);
  });

  test('every row that is left out is named, and an unknown column is kept', async () => {
    const { games, warnings } = await read(
      'Winter league\n\nPlayer,Opponent,Result,Table\nAnn,Bo,W,4\nCy,BYE,W\nDi,Ed,\nAnn,ann,W\nBo,Cy,maybe\nTotal,,4',
    );
    expect(games.map(({ notes }) => notes)).toEqual(['Table: 4']);
    expect(warnings.map((text) => text.replace(/".*?" /, ''))).toEqual([
      'Line 5: is a bye, and is left out.',
      'Line 6: has no result, and is left out.',
      'Line 7: has the same player on both sides, and is left out.',
      'Line 8: says "maybe", which does not show who won, and is left out.',
    ]);
  });

  test('a sheet that lists each game for both its players counts it once', async () => {
    const { games } = await read(
      'Round,Player,Army,Opponent,Result\n1,Ann,Orks,Bo,W\n2,Ann,Orks,Bo,L\n1,Bo,Elves,Ann,L\n2,Bo,Elves,Ann,W',
    );
    expect(games.map(gameInWords)).toEqual(['Ann beat Bo', 'Bo beat Ann']);
    expect(games[0].sides.map(({ army }) => army)).toEqual(['Orks', 'Elves']);
  });
});

describe('dates', () => {
  const sheet = (...dates) =>
    `Club 2023\nDate,Player,Opponent,Result\n${dates.map((date) => `"${date}",Ann,Bo,W`).join('\n')}`;
  test.each([
    [
      ['01/02/2024', '13/02/2024'],
      ['2024-02-01', '2024-02-13'],
    ],
    [
      ['01/02/24', '2/13/24'],
      ['2024-01-02', '2024-02-13'],
    ],
    [
      ['Thu 14th March 2024', '', '21 Mar', 'Thu 28/3'],
      ['2024-03-14', '2024-03-14', '2024-03-21', '2024-03-28'],
    ],
    [
      ['14 Dec', '11 Jan', 'soon'],
      ['2023-12-14', '2024-01-11', undefined],
    ],
  ])('%j', async (cells, dates) => {
    const { games, unclearDate } = await read(sheet(...cells));
    expect([games.map(({ date }) => date), unclearDate]).toEqual([dates, undefined]);
  });

  test('a date on a line of its own heads the games beneath it', async () => {
    const { games, warnings } = await read('Player,Opponent,Result\n14 March 2024\nAnn,Bo,W\nCy,Di,L');
    expect([games.map(({ date }) => date), warnings]).toEqual([['2024-03-14', '2024-03-14'], []]);
  });
});

describe('telling results from figures', () => {
  test.each([
    'Name,Qty,Player,Opponent\nHoplites,24,Ann,Persians',
    'Army,Enemy,Figures\nRomans,Gauls,48',
    'Name,Qty,Red,Blue\nHoplites,24,12,12',
    'Unit,Army 1,Army 2,Points\nHoplites,Athens,Sparta,120',
  ])('%j is a collection', async (text) => expect((await readImport(text)).kind).toBe('collection'));

  test('a workbook is of results despite its table of standings, but not despite a tab of figures', async () => {
    const tab = async (name, text) => ({ ...(await readSheets(text))[0], name });
    const games = await tab('Games', SAMPLE_RESULTS);
    expect(resultsAmong([games, await tab('Table', '#,Name,Won\n1,Ann,3')]).tables).toHaveLength(1);
    const [marked] = resultsAmong([games, await tab('Figures', 'Name,Qty\nHoplites,24')]);
    expect(marked.notFigures).toMatch(/holds results/);
  });
});

describe('a second import', () => {
  const HEADER = 'Date,Player 1,Score 1,Player 2,Score 2';
  const ROWS = [
    '2024-03-14,Ann,5,Bo,3',
    '2024-03-14,ann ,5,BO,3',
    '2024-03-21,Bo,2,Cy,4',
    '2024-03-28,Cy,1,Ann,1',
  ];
  async function club() {
    const bench = workbench();
    const bring = async (rows) => {
      const done = importResults((await read([HEADER, ...rows].join('\n'))).games, bench.library);
      bench.apply(done);
      return done.rows.map(({ fate }) => fate).join(' ');
    };
    expect(await bring(ROWS)).toBe('added added added added');
    return { ...bench, bring, told: () => playedIn(bench.library).map(gameInWords) };
  }

  test('adds only the new rows, in any order, even one that is like an old one', async () => {
    const { bring, library } = await club();
    expect(await bring(ROWS.toReversed())).toBe('known known known known');
    expect(await bring([...ROWS, ROWS[0]])).toBe('known known known known added');
    expect(library.all('player').map(({ name }) => name)).toEqual(['Ann', 'Bo', 'Cy']);
  });

  test.each(['2024-03-21,Bo,9,Cy,4', '2024-03-22,Bo,2,Cy,4', '2024-03-21,Di,2,Cy,4'])(
    'takes %s as a correction',
    async (row) => {
      const { bring, told } = await club();
      expect(await bring(ROWS.with(2, row))).toBe('known known corrected known');
      expect(await bring(ROWS.with(2, row))).toBe('known known known known');
      expect(told()).toHaveLength(4);
    },
  );

  test('another sheet may have another game of the same pair on that day', async () => {
    expect(await (await club()).bring(['2024-03-21,Bo,9,Cy,4'])).toBe('added');
  });

  test('keeps corrections, merges and deletions, and knows a game that was logged by hand', async () => {
    const { bring, library, apply, told } = await club();
    const [first, second] = library.all('result');
    apply(
      logResult({ ...first, sides: first.sides.with(0, { ...first.sides[0], score: 50 }) }, library, first),
    );
    apply(moveToBin([second], library));
    apply(logResult({ date: '2024-04-04', sides: [{ name: 'Cyril', won: true }, { name: 'Ann' }] }, library));
    apply(mergePlayers(...library.all('player').slice(2), library));
    expect(await bring([...ROWS, '2024-04-04,Ann,0,Cy,1'])).toBe('known binned known known known');
    expect(told()).toEqual([
      'Ann beat Bo 50–3',
      'Cyril beat Bo 4–2',
      'Cyril drew with Ann 1–1',
      'Cyril beat Ann',
    ]);
  });

  test('our own export comes back as the same games', async () => {
    const { games } = await read(SAMPLE_RESULTS);
    const allies = { sides: [{ name: '=A' }, { name: 'B', won: true }, { name: 'C', won: true }] };
    const all = [allies, ...games];
    expect((await read(writeCsv(resultsTable(all)))).games).toEqual(all);
  });
});

test('the command line asks about a date, imports once, and gives the totals', async () => {
  const folder = folderWith();
  const file = join(folder, 'club.csv');
  await writeFile(file, 'Date,Player,Opponent,Result\n01/02/2024,Ann,Bo,W\n01/02/2024,Ann,Bo,D\n');
  const run = (...args) => sandtable(...args, '--json', '--library', join(folder, 'library'));
  expect(await run('import', file)).toMatchObject({
    code: 2,
    err: expect.stringMatching(/Line 2.*01\/02\/2024.*--dates/),
  });
  for (const added of [2, 0])
    expect(JSON.parse((await run('import', file, '--dates', 'dmy')).out)).toMatchObject({
      kind: 'results',
      games: 2,
      players: 2,
      added,
    });
  expect(JSON.parse((await run('record')).out).players).toEqual([
    { name: 'Ann', played: 2, won: 1, drawn: 1, lost: 0 },
    { name: 'Bo', played: 2, won: 0, drawn: 1, lost: 1 },
  ]);
});

test('the sample sheet goes with the samples, but for a player who has a real game', async () => {
  const { library, apply } = workbench();
  apply(importResults((await read(SAMPLE_RESULTS)).games, library));
  apply(logResult({ sides: [{ name: 'Ann', won: true }, { name: 'Zoe' }] }, library));
  apply(removeSamples(library));
  expect(playedIn(library).map(gameInWords)).toEqual(['Ann beat Zoe']);
  expect(library.all('player').map(({ name }) => name)).toEqual(['Ann', 'Zoe']);
});

test.each([
  ['Player 1,Score 1,Player 2,Score 2', 'Ann,7O,Bo,3', 'has "7O" for a score'],
  ['Player 1,Score 1,Player 2,Score 2', 'Ann,3-1,Bo,7', 'has "3-1" for a score'],
  ['Player 1,Player 2,Score', 'Ann,Bo,60-8O', 'has "60-8O" for a score'],
  ['Player 1,Player 2,Score', 'Ann,Bo,60-8 5', 'has "60-8 5" for a score'],
  ['Player 1,Result 1,Player 2,Result 2', 'Ann,L,Bo,L', 'results that do not agree'],
  ['Player 1,Result 1,Player 2,Result 2', 'Ann,L,Bo,D', 'results that do not agree'],
  ['Player,Opponent,Result', '#Hash,Bo,W', 'a comment or a total'],
  ['Player,Opponent,Result', 'Sum,Bo,W', 'a comment or a total'],
])('under %j, the row %j is named and not guessed at', async (header, row, why) => {
  expect(await read(`${header}\n${row}`)).toMatchObject({
    games: [],
    warnings: [expect.stringContaining(why)],
  });
});

test('a date that was saved as ######## does not make its game a comment', async () => {
  const { games } = await read('Date,Player,Opponent,Result\n########,Ann,Bo,W');
  expect(games.map(gameInWords)).toEqual(['Ann beat Bo']);
});
