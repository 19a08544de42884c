import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { describe, expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { addArmy } from '#shared/armies/edits';
import { declared } from '#shared/tracker/attacks/order';
import { EXAMPLES } from '#shared/games/home-made/examples';
import { addRuleSet } from '#shared/games/home-made/in-library';
import { onTable } from '#shared/games/skirmash/table/setting';
import { deleteForGood, moveToBin } from '#shared/records/bin';
import { neededFiles } from '#shared/records/kept-files';
import { courseOf } from '#shared/reports/course';
import {
  addToReport,
  caption,
  comment,
  keepAsCommentary,
  partAt,
  recordOf,
  retitle,
  rewrite,
} from '#shared/reports/edits';
import { figuresOf } from '#shared/reports/exports/blocks';
import { saveAs } from '#shared/reports/exports/forms';
import { luckIn } from '#shared/reports/luck';
import { reportOf } from '#shared/reports/report';
import { lineUp } from '#shared/rules/line-up';
import { SAMPLE_LAYOUTS } from '#shared/table/layouts/samples';
import { SHIPPED_MISSIONS } from '#shared/tracker/missions/shipped';
import { openStore } from '../../../src-main/store/store';
import { squad } from '../support/attacks';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { begin } from '../support/stocked/games';
import { together, workbench } from '../support/stocked/library';
import { beginScored } from '../support/stocked/scored';

const PLAIN = SHIPPED_MISSIONS.at(-1);
const PHOTO = { hash: 'a'.repeat(64), type: 'image/jpeg', width: 4000, height: 3000 };

function reported(bench, game) {
  const record = () => recordOf(game.game(), bench.library);
  const report = () => reportOf(game.rules, game.play(), record());
  const part = (id) => report().parts.find((each) => each.id === id);
  const prose = (id) =>
    part(id)
      .paragraphs.flat()
      .map(({ text }) => text)
      .join(' ');
  return {
    ...game,
    bench,
    record,
    report,
    part,
    prose,
    edit: (make, ...rest) => bench.apply(make(record(), ...rest)),
  };
}

function scored(first = 'Ann') {
  const bench = workbench();
  const force = (name, ...units) => ({
    armyId: null,
    name,
    colour: '#123456',
    traits: {},
    game: 'Warhammer 40,000 10th Edition',
    units,
  });
  const entrants = [
    { name: first, force: force('Red', squad('Guards', { count: 5 })) },
    { name: 'Bo', force: force('Blue', squad('Raiders', { count: 10 }), squad('Tank', { W: 9 })) },
  ];
  const game = reported(bench, beginScored(bench, entrants, PLAIN));
  return {
    ...game,
    score: (side, round, points) => game.write({ is: 'score', side, line: 'points', round, points }),
    endRound: () => [0, 1].forEach(() => game.move({ is: 'turn' })),
    slay: (unit) => game.move({ is: 'slay', unit, member: 0 }),
  };
}

function begun(ruleSetId, options?) {
  const bench = workbench();
  const id = ruleSetId === 'home-made' ? bench.apply(addRuleSet(EXAMPLES[2], bench.library)) : ruleSetId;
  if (['duel', 'joust'].includes(id)) bench.apply(addArmy(id, ruleSet(id).samples[0], bench.library));
  return reported(bench, begin(bench, id, options));
}

const faces = (game, ...dice) => game.act({ type: 'answer', answer: { type: 'faces', faces: dice } });

describe('the story', () => {
  test.each([
    'duel',
    'joust',
    'skirmash',
    'para-bellum',
    'ancients',
    'hundred-years-war',
    'horse-and-musket',
    'modern',
    'any-game',
    'home-made',
  ])('of a game of %s is in whole sentences, and a few to a turn', (id) => {
    const game = begun(id, { seed: 3 });
    expect(game.prose('end')).toMatch(/^The game is not over yet/);
    game.playOn(({ steps }) => steps >= 40);
    const turns = game.report().parts.slice(1, -1);
    expect(turns[0].paragraphs.flat()).not.toEqual([]);
    for (const { paragraphs } of game.report().parts) {
      expect(paragraphs.flat().length).toBeLessThanOrEqual(13);
      for (const { text } of paragraphs.flat()) {
        expect(text).toMatch(/^[^a-z].*[.”]$/);
        expect(text).not.toMatch(/undefined|NaN|null|a unit|→| {2}|the the/i);
      }
    }
  });

  test('tells a charge with its toll, and credits the kills', () => {
    const game = scored();
    game.act({ type: 'marks', unit: 'A', markers: ['Charged'], note: '' });
    game.move({ is: 'action', action: 'attack' });
    const queue = Array(10).fill({ unit: 'B', member: 0, wounds: 1 });
    game.act({
      type: 'answer',
      answer: declared('', { game: '40k10', attacker: 'A', melee: true, volleys: [], queue, result: 4 }),
    });
    expect(game.prose('1')).toMatch(
      /^First blood went to Ann: the Guards (charged|crashed into|fell upon|went for) the Raiders, \D+ four\./,
    );
    expect(game.part('1').heading.text).toBe('The charge of the Guards');
    expect(game.part('end').exhibits.find(({ title }) => title === 'Ann').rows).toEqual([
      ['Guards', '5 of 5 left, Charged', '4'],
    ]);
  });

  test('adds up losses that are entered by hand, less any that are put back', () => {
    const game = scored();
    for (const unit of 'BBB') game.slay(unit);
    game.move({ is: 'heal', unit: 'B', member: 0 });
    game.move({ is: 'destroy', unit: 'C' });
    expect(game.prose('1')).toMatch(/Bo.* the Tank and two of the Raiders\./);
  });

  test('tells a score in its own round, though it is written after the end', () => {
    const game = scored();
    game.score(1, 1, 7);
    game.endRound();
    game.score(0, 2, 6);
    game.move({ is: 'finish' });
    game.score(0, 1, 3);
    expect(game.prose('1')).toMatch(/3 points.*7 points.*Bo.*7–3/);
    expect(game.part('2').heading.text).toBe('The lead changes hands');
    expect(game.prose('end')).toContain('Trailing by four after round 1, Ann came back to win 9–7.');
    expect(game.part('end').exhibits[0].alt).toBe('The score, round by round. Ann: 0, 3, 9. Bo: 0, 7, 7.');
  });

  test('draws the virtual table at the start and after each round', () => {
    const setting = { board: SAMPLE_LAYOUTS[0].board, places: {}, players: ['person', 'person'] };
    const game = begun('skirmash', { arrange: (setup, rules) => onTable(lineUp(rules, setup), setting) });
    game.playOn(({ steps }) => steps >= 4);
    const [deployed, after] = figuresOf(game.report());
    expect([deployed.caption, after.caption]).toEqual([
      expect.stringMatching(/^Deployment/),
      'The table after round 1',
    ]);
    expect(deployed.drawing.svg.match(/<text/g)).toHaveLength(10);
    expect(after.drawing.svg).not.toBe(deployed.drawing.svg);
  });
});

test('luck is ranked among all the ways that the same dice could fall', () => {
  const game = begun('joust');
  for (const face of [3, 3, 6, 1]) faces(game, face);
  // Of the 36 throws of two dice, 26 come to less than 9 and 4 to 9; 3 come to less than 4 and 3 to 4.
  expect(luckIn(courseOf(game.rules, game.play())).map(({ rank }) => rank * 36)).toEqual([
    expect.closeTo(28),
    expect.closeTo(4.5),
  ]);
  expect(game.part('end').exhibits.at(-1).rows[0]).toEqual([
    'The Red Knight',
    '2',
    '9 (7 expected)',
    '78% of games',
  ]);
});

describe('what the user adds', () => {
  test('waits in the turn before while its own is undone', () => {
    const game = scored();
    game.endRound();
    game.edit(comment, '2', 'A bold plan');
    game.edit(addToReport, [{ photo: PHOTO, part: '2' }]);
    const held = (id) => [game.part(id).commentary.length, game.part(id).photos.length];
    game.undo();
    expect(held('1')).toEqual([1, 1]);
    game.move({ is: 'turn' });
    expect([held('1'), held('2')]).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  test('replaces a sentence only while that is true, and is never lost', () => {
    const game = scored();
    game.slay('B');
    game.edit(rewrite, { part: '1', facts: game.part('1').paragraphs[0][0].facts }, 'One raider tripped.');
    game.score(0, 1, 5);
    expect(game.prose('1')).toContain('One raider tripped.');
    game.slay('B');
    expect(game.prose('1')).not.toContain('tripped');
    expect(game.report().setAside).toHaveLength(1);
    game.undo();
    expect(game.prose('1')).toContain('One raider tripped.');
    game.slay('B');
    game.edit(keepAsCommentary, game.report().setAside[0]);
    expect([game.part('1').commentary[0].text, game.report().setAside]).toEqual(['One raider tripped.', []]);
  });

  test('falls into the turn that was being played when it was taken', () => {
    const game = scored();
    game.endRound();
    const second = game.game().playedAt;
    game.move({ is: 'finish' });
    const { startedAt, playedAt } = game.game();
    const at = (time, seconds) =>
      partAt(game.report().parts, game.game(), new Date(Date.parse(time) + seconds * 1000).toISOString());
    expect([
      at(startedAt, -600),
      at(second, -1),
      at(second, 1),
      at(playedAt, 600),
      at(playedAt, 86_400),
    ]).toEqual(['start', '1', '2', 'end', undefined]);
    expect(partAt(game.report().parts, game.game(), undefined)).toBeUndefined();
  });

  test('keeps its photos while the game is in the bin, and goes with it', () => {
    const game = scored();
    const { library, apply } = game.bench;
    game.edit(addToReport, [{ photo: PHOTO, part: '1' }]);
    expect(addToReport(game.record(), [{ photo: PHOTO, part: 'end' }])).toBeNull();
    apply(moveToBin([game.game()], library));
    expect([...neededFiles(library).keys()]).toEqual([`${PHOTO.hash}.jpg`]);
    apply(deleteForGood([game.game()], library));
    expect(neededFiles(library).size).toBe(0);
  });
});

describe('saving', () => {
  const AWKWARD = '<b>[url=x](y)*_`|&amp;';
  function awkward() {
    const game = scored(`${AWKWARD}\u0007`);
    game.score(0, 1, 5);
    game.edit(retitle, AWKWARD);
    game.edit(comment, '1', `${AWKWARD}\n# One\n1. Two\n===\n\n    - Three`);
    game.edit(addToReport, [{ photo: PHOTO, part: '1' }]);
    game.edit(caption, PHOTO.hash, AWKWARD);
    return game.report();
  }
  const develop = async (figures) => new Map(figures.map(({ file }) => [file, Uint8Array.of(1, 2, 3)]));

  test.each([
    ['html', /<b>|&amp;/, 'src="data:image/jpeg;base64,AQID"'],
    ['md', /<b>|&amp;|(?<!\\)\[url|\)\*|^> *(#|1\.|=|-)/m, '(my%20pictures/01-round-1.jpg)'],
    ['bbcode', /\[url/, '[img]my pictures/01-round-1.jpg[/img]'],
  ])("as %s keeps users' text as text, and has the pictures", async (form, markup, picture) => {
    const { text, warnings } = await saveAs(form, awkward(), 'my pictures', develop);
    expect(text).not.toMatch(markup);
    expect(text).toContain('url=x');
    expect(text).toContain(picture);
    expect(warnings).toEqual([]);
  });

  test.each(['html', 'md', 'bbcode'])('as %s keeps a score after a right-to-left name', async (form) => {
    const game = scored('דנה');
    game.score(0, 1, 5);
    expect((await saveAs(form, game.report(), '', develop)).text).toContain('דנה\u200e: 5');
    expect(figuresOf(game.report()).at(-1).drawing.svg).toContain('דנה\u200e: 5');
  });

  test('a chart is well-formed, whatever the names', () => {
    const [parser, texts] = [new SaxesParser(), []];
    parser.on('text', (text) => texts.push(text));
    parser.write(figuresOf(awkward()).at(-1).drawing.svg).close();
    expect(texts.join()).toContain('<b>[url');
  });

  test('a photo that cannot be read is left out, with a warning', async () => {
    const { text, warnings } = await saveAs('html', awkward(), '', async () => new Map());
    expect([text.includes('image/jpeg'), warnings.length]).toEqual([false, 1]);
  });

  test('the command writes a report by its name, and says what is wrong', async () => {
    const [game, folder] = [scored(), folderWith()];
    game.score(0, 1, 5);
    const store = await openStore(join(folder, 'library'));
    await store.apply(together(game.bench.changes), (await store.read()).revision).finally(store.close);
    const report = (...args) => sandtable('report', ...args, '--library', join(folder, 'library'));
    const file = join(folder, 'ford.html');
    expect(JSON.parse((await report('ann against bo', '-o', file, '--json')).out)).toMatchObject({
      game: game.id,
      file,
      result: 'Not finished',
    });
    expect(await readFile(file, 'utf8')).toContain('5 points');
    expect((await report()).out).toContain('Blow by blow');
    expect(await report('Ann against Bob')).toMatchObject({
      code: 2,
      err: expect.stringContaining('Ann against Bo"'),
    });
    expect(await report('-o', join(folder, 'ford.doc'))).toMatchObject({
      code: 2,
      err: expect.stringContaining('.bbcode'),
    });
  });
});

test('an army with guns has as many figures at the head of its report as its losses are counted from', () => {
  const game = begun('horse-and-musket');
  game.playOn(() => false);
  const told = game
    .report()
    .parts.map(({ id }) => game.prose(id))
    .join(' ');
  const numbers = (pattern) => [...told.matchAll(pattern)].map(([, number]) => number);
  expect(numbers(/(\d+) figures in /g)).toEqual(numbers(/ of (\d+) figures/g));
  expect(numbers(/(\d+) figures in /g)).toHaveLength(2);
  expect(told).not.toContain('model');
});
