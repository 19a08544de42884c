import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { planOf, summaryOf } from '../../support/sheets';

const reported = (name) => readFileSync(new URL(`../../../fixtures/reported/${name}`, import.meta.url));
const reads = async (text, expected) => expect(summaryOf(await planOf(text))).toBe(expected);

test.each(JSON.parse(reported('expected.json')))('$shape', async ({ file, entries, figures, painted }) => {
  expect(await planOf(reported(file))).toMatchObject({
    totals: { entries, figures, painted },
    questions: [],
  });
});

describe('a status of ten figures', () => {
  const planFor = (cell, heading = 'Status') => planOf(`Unit\tQty\t${heading}\nPike\t10\t${cell}`);
  const stagesOf = ({ drafts: [{ counts }], stages }) =>
    Object.fromEntries(stages.flatMap(({ id, name }) => (counts[id] ? [[name, counts[id]]] : [])));

  test.each([
    'Painted 4/10',
    'Painted: 4 of 10',
    'painted (4)',
    'Painted - 4',
    'Painted x4',
    'Painted 40%',
    'Painted 4/10 so far',
    'Painted 4/10, based',
    'Done 4 figs',
    '4/10 painted',
    '4x painted',
    '4 painted 6 primed',
    '4 painted / 6 primed',
    '6 primed and 4 painted',
    '10 primed, 4 painted',
    'Painted 4, primed 6',
    'Primed: 6; Painted: 4',
    '4 painted, rest on sprue',
    'WIP (4 painted)',
    'WIP 4/10',
    'All but 6 painted',
    '6 left to paint',
    'Partly painted (4)',
    'Based, 4 painted',
    'Painted, 6 to do',
  ])('%s is four painted', async (cell) => {
    expect(summaryOf(await planFor(cell))).toBe('Pike 4/10');
  });

  test('a count beside a word is also read under Painted', async () => {
    expect(summaryOf(await planFor('painted (4)', 'Painted'))).toBe('Pike 4/10');
  });

  test.each([
    'Painted 2019',
    'Painted 12/03/2021',
    'Painted 3/2021',
    'Painted May 21',
    'Painted 2 years ago',
  ])('%s is all painted', async (cell) => expect(summaryOf(await planFor(cell))).toBe('Pike 10/10'));

  test('the others are at the stage that the cell gives them', async () => {
    expect(stagesOf(await planFor('Painted 4, the rest primed'))).toEqual({ Painted: 4, primed: 6 });
    expect(stagesOf(await planFor('Primed 4/10'))).toEqual({ Primed: 4, Unpainted: 6 });
  });

  test('a number that is not understood is pointed out', async () => {
    expect((await planFor('all bar 2 painted')).warnings).toContain(
      'Taken to be painted: "all bar 2 painted".',
    );
  });

  test.each([
    ['Painted - sold', 'sold', { Painted: 10 }],
    ['Painted (sold 2021)', 'sold', { Painted: 10 }],
    ['Sold, primed', 'sold', { primed: 10 }],
    ['NIB / on order', 'ordered', { NIB: 10 }],
    ['Painted, for sale', 'owned', { 'Painted, for sale': 10 }],
    ['Painted, gifted by Bob', 'owned', { 'Painted, gifted by Bob': 10 }],
  ])('%s is %s', async (cell, ownership, stages) => {
    const plan = await planFor(cell);
    expect([plan.drafts[0].ownership, stagesOf(plan)]).toEqual([ownership, stages]);
  });
});

describe('a column of progress', () => {
  test.each(['Paint', 'Paintjob', 'paint_job', 'Finish', 'Paint level', 'How far along?'])(
    'under %s',
    (heading) =>
      reads(`Unit,Qty,${heading}\nPike,12,Painted\nShot,8,Primed\nKing,1,`, 'Pike 12/12, Shot 0/8, King 0/1'),
  );

  test.each([
    ['Unit,Qty,Paint\nPike,12,4\nShot,8,8', 'Pike 4/12, Shot 8/8'],
    ['Unit,Qty,Paint\nPike,12,Y\nShot,8,N', 'Pike 12/12, Shot 0/8'],
    ['Unit,Qty,Paint job\nPike,12,50%\nShot,8,2/8', 'Pike 6/12, Shot 2/8'],
    ['Unit,Qty,Finish,Status\nPike,12,Gloss,Painted\nShot,8,Matt,Primed', 'Pike 12/12, Shot 0/8'],
    ['Unit,Qty,Paint,Status\nPike,12,Grey,Painted\nShot,8,Metal,Primed', 'Pike 12/12, Shot 0/8'],
    ['Unit,Qty,Goal\nPike,12,Painted\nShot,8,Primed', 'Pike 0/12, Shot 0/8'],
  ])('%j', reads);

  test('beside a status that says what was sold', async () => {
    const { totals } = await planOf('Unit,Qty,Status,Paint job\nPike,12,Owned,Painted\nShot,8,Sold,Painted');
    expect(totals).toEqual({ entries: 2, figures: 12, painted: 12 });
  });
});

describe('Markdown', () => {
  const PIKE = '| Unit | Qty | Status |\n|---|---|---|\n| Pike | 12 | Painted |\n';
  test.each([
    [`${PIKE}Right, and now, at last, the horse\n${PIKE}`, 'Pike 12/12, Pike 12/12'],
    [
      `${PIKE}\nHeroes\n\n| Status | Name |\n|-|-|\n| Painted | King |\n\nThanks for reading`,
      'Pike 12/12, King 1/1',
    ],
    [
      `${PIKE}\n> 3 more to come\n\n![photo](a.jpg)\n\n---\n\nQty | Unit\n--- | ---\n6 | Horse`,
      'Pike 12/12, Horse 0/6',
    ],
    [
      `${PIKE}| ***Shot*** | _8_ | **Painted** 4/8 |\n| [Gun](a) *(big)* | \`1\` | |`,
      'Pike 12/12, Shot 4/8, Gun (big) 0/1',
    ],
  ])('%j', reads);

  test('headings are sections, and prose is listed as not counted', async () => {
    const plan = await planOf(`# Mine\n## Foot\n${PIKE}\nI want more.\n\n## Wish list\n${PIKE}`);
    expect(plan.drafts).toMatchObject([
      { fields: { Section: 'Foot' }, ownership: 'owned' },
      { ownership: 'wished' },
    ]);
    expect(plan.warnings).toContain('No entry, so not counted: line 7 "I want more.".');
  });
});

test.each([
  ['Wizard;\nKing;\nPike;12\nShot;8', 'Wizard 0/1, King 0/1, Pike 0/12, Shot 0/8'],
  ['Wizard,,painted\nPike,12,primed\nShot,8,painted', 'Wizard 1/1, Pike 0/12, Shot 8/8'],
  ['My collection,\nWizard,\nPike,12\nShot,8', 'Wizard 0/1, Pike 0/12, Shot 0/8'],
  ['Swiss\nPike,12\nShot,8', 'Pike 0/12, Shot 0/8'],
  ['Swiss,\n,\nPike,12\nShot,8', 'Pike 0/12, Shot 0/8'],
  ['Swiss,\nPike,12\nShot,8\nFrench,\nHorse,6', 'Pike 0/12, Shot 0/8, Horse 0/6'],
  ['Unit,Qty\nPike,12\nThese were all from the show.\nShot,8', 'Pike 0/12, Shot 0/8'],
])('a row with no quantity: %j', reads);

test.each([
  ['• 12 Pike (50%)\n• 8 Shot 25%\n• King: 100%', 'Pike 6/12, Shot 2/8, King 1/1'],
  ['•\t12x Pike – 50% done\n•\t8x Shot – primed', 'Pike 6/12, Shot 0/8'],
  ['+ Pike x12 [4/12]\n+ Shot x8 - painted\n+ Horse x6 - WIP', 'Pike 4/12, Shot 8/8, Horse 0/6'],
  ['1. Pike: 12 (painted)\n2. Shot (8)\n3. Horse - 6 - 50%', 'Pike 12/12, Shot 0/8, Horse 3/6'],
  ['- 12 Pike, painted\n- 8 Shot, 4 painted, 4 primed', 'Pike 12/12, Shot 4/8'],
  ['- [x] 12 Pike\n- [ ] 8 Shot', 'Pike 12/12, Shot 0/8'],
  ['Pike 4/12\nShot 8/8', 'Pike 4/12, Shot 8/8'],
  [
    '* Wizard\n* 12x **Pike** (Swiss) - painted\n* 8x Shot 1/72',
    'Wizard 0/1, Pike (Swiss) 12/12, Shot 1/72 0/8',
  ],
  [
    'Here is what I have so far\n\nFoot\n- 12 Pike - 100%\n\nHorse\n- 6 Lancers - 0%\n\nThanks!',
    'Pike 12/12, Lancers 0/6',
  ],
])('a list: %j', reads);

test.each([
  ['model_type_code', 'field'],
  ['Colour code', 'field'],
  ['Photo ref', 'field'],
  ['Code', 'code'],
  ['product_code', 'code'],
  ['Manufacturer SKU', 'code'],
])('a column headed %s is a %s', async (heading, role) => {
  expect((await planOf(`Name,${heading},Qty\nGoblin,HUM,4`)).tables[0].columns[1].role).toBe(role);
});

test('a status may follow brackets that are part of the name', async () => {
  const { drafts, stages } = await planOf('- 10x Wardens (200 pts) painted\n- 5x Archers (Cretan) primed');
  expect(drafts.map(({ name }) => name)).toEqual(['Wardens (200 pts)', 'Archers (Cretan)']);
  expect(stages.map(({ name }) => name)).toEqual(['painted', 'primed']);
});
