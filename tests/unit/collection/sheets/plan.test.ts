import { describe, expect, test } from 'vitest';
import { planCollection } from '#shared/collection/sheets/plan';
import { readStageWord } from '#shared/collection/sheets/stage-words';
import { checkPlan } from '#shared/collection/sheets/to-change';
import { readSheets } from '#shared/files/sheets/read-sheets';
import { planOf, summaryOf, workbook } from '../../support/sheets';

const reads = async (_, text, expected) => expect(summaryOf(await planOf(text))).toBe(expected);

describe('the quantity', () => {
  test.each([
    ['prefixed headings', 'army_name,model_name,model_qty\nRome,Pike,4', 'Pike 0/4'],
    ['only decoys', 'Name,Points,Max,Year,Set number\nPike,4,2,1999,8001', 'Pike 0/1'],
    ['row numbers', '#,Name,Figs\n1,Pike,4\n2,Shot,8', 'Pike 0/4, Shot 0/8'],
    ['row numbers alone', 'No.,Name\n1,Pike\n2,Shot\n3,Gun', 'Pike 0/1, Shot 0/1, Gun 0/1'],
    ['# as the first heading', '#,Unit\n12,Pike\n8,Shot', 'Pike 0/12, Shot 0/8'],
    ['Models as numbers', 'Unit,Models\nPike,4', 'Pike 0/4'],
    ['Models as names', 'Models,Number owned\nPike,4', 'Pike 0/4'],
    ['owned, not boxed', 'Name,Qty,Own\nPike,48,40', 'Pike 0/40'],
    [
      'ticks in a checklist',
      'Name,Owned\nPike,x\nShot,\nGun,no\nHorse,✓',
      'Pike 0/1, Shot 0/0, Gun 0/0, Horse 0/1',
    ],
    ['arms of service', 'Unit,Foot,Mounted\nPike,24,1\nHorse,,12', 'Pike 0/25, Horse 0/12'],
    [
      'its forms',
      'Name;Qty\nA;x8\nB;1,200\nC;1 200\nD;24+2\nE;12 (2 broken)\nF;6.0',
      'A 0/8, B 0/1200, C 0/1200, D 0/26, E 0/12, F 0/6',
    ],
    ['a blank', 'Name,Qty\nPike,4\nGeneral,\nShot,8', 'Pike 0/4, General 0/1, Shot 0/8'],
    ['a blank that the total leaves out', 'Name,Army,Qty\nPike,A,4\nGun,A,\nTotal,,4', 'Pike 0/4, Gun 0/0'],
    ['no header, and years', 'Pike,28mm,24,1998\nShot,15mm,12,2004', 'Pike 0/24, Shot 0/12'],
    ['no header, and points first', 'Pike,120,24,painted\nShot,90,12,primed', 'Pike 24/24, Shot 0/12'],
    ['no header, and no number first', 'Pike;lots\nShot;１２\nGun;2', 'Pike 0/1, Shot 0/12, Gun 0/2'],
    ['headings in another language', 'Nimi;Määrä\nPike;24\nShot;12', 'Pike 0/24, Shot 0/12'],
    ['a list from a blog', 'Swiss:\n- 24 Pike\n- 12x Shot\n- Gun x2', 'Pike 0/24, Shot 0/12, Gun 0/2'],
    [
      'a list with stages',
      '24 Pike (painted)\n12 Shot (plastic)\nGun x2 - primed',
      'Pike 24/24, Shot (plastic) 0/12, Gun 0/2',
    ],
    ['a list of names', '95th Rifles\n007\nGeneral', '95th Rifles 0/1, 007 0/1, General 0/1'],
  ])('%s', reads);
});

describe('progress', () => {
  test.each([
    [
      'in every form',
      'Name,Qty,Painted\nA,10,40%\nB,10,✓\nC,10,no\nD,10,3/10\nE,10,WIP\nF,10,done',
      'A 4/10, B 10/10, C 0/10, D 3/10, E 0/10, F 10/10',
    ],
    ['as per cent with no sign', 'Name,Qty,% painted\nA,10,50\nB,200,1', 'A 5/10, B 2/200'],
    ['as a fraction of one', 'Name,Qty,Progress\nA,10,.5\nB,8,1', 'A 5/10, B 8/8'],
    ['as 1 for a tick', 'Name,Qty,Painted\nA,10,1\nB,8,1\nC,4,0', 'A 10/10, B 8/8, C 0/4'],
    [
      'in the status',
      'Name,Qty,Status\nA,24,"12 painted, 6 primed"\nB,8,primed\nC,4,done\nD,6,3/6',
      'A 12/24, B 0/8, C 4/4, D 3/6',
    ],
    ['as painted and unpainted', 'Name,Painted,Unpainted\nA,4,6\nB,,3', 'A 4/10, B 0/3'],
    ['at each stage', 'Name,Total,On sprue,Built,Painted,Based\nA,10,1,2,3,4', 'A 7/10'],
    ['through each stage', 'Name,Qty,Built,Primed,Painted,Based\nA,10,10,8,4,6', 'A 4/10'],
    ['as ticks, based first', 'Name,Qty,Primed,Based,Painted\nA,10,Y,Y,N\nB,5,Y,N,Y', 'A 0/10, B 5/5'],
    ['as a count beside a word', 'Name,Qty,Painted,Status\nA,10,4,WIP\nB,6,,done', 'A 4/10, B 6/6'],
    ['as a year shown as a number', 'Name;Qty;Year finished\nA;10;2.024\nB;6;2023.0', 'A 10/10, B 6/6'],
    ['as a date', 'Name,Qty,Finished\nA,10,2021-03-14\nB,6,', 'A 10/10, B 0/6'],
  ])('%s', reads);

  test.each([
    'Painted',
    'done!',
    'painted, not based',
    'Painted & based',
    'pre-painted',
    'battle ready',
    'based',
  ])('%s is painted', (word) => expect(readStageWord(word).painted).toBe(true));
  test.each([
    'NIB',
    'on sprue',
    'bare metal',
    'undercoated',
    'WIP',
    'based but unpainted',
    'based, not painted',
    'half painted',
    'primed and based',
    'assembly done',
    'needs painting',
    'to be painted',
    'to be finished',
    'still to be done',
    'to complete',
    'un-painted',
    'not done',
    'base coated',
    'not based',
  ])('%s is not', (word) => expect(readStageWord(word).painted).toBe(false));

  test('more painted than there are is flagged, and the cell is kept', async () => {
    const plan = await planOf('Name,Qty,Painted\nA,10,12');
    expect(summaryOf(plan)).toBe('A 10/10');
    expect(plan.drafts[0].fields).toEqual({ Painted: '12' });
    expect(plan.warnings.join()).toMatch(/Line 2: Painted "12" does not fit/);
  });
});

describe('layout', () => {
  test.each([
    [
      'a name like a total',
      'Name,Qty\nPike,4\nShot,2\nTotal War box,3\nTotal,9',
      'Pike 0/4, Shot 0/2, Total War box 0/3',
    ],
    ['a name like a comment', 'Name,Qty\n#1 Squad,4\n#Shot,2', '#1 Squad 0/4'],
    [
      'totals by group',
      'Army,Name,Qty\nRome,A,4\nRome,B,2\nRome total,,6\nGaul,C,1\n,,7',
      'A 0/4, B 0/2, C 0/1',
    ],
    ['a heading with its total', 'Name,Qty\nROMANS,6\nPila,4\nBow,2', 'Pila 0/4, Bow 0/2'],
    ['the header again', 'Name,Qty\nA,4\nName,Qty\nB,2', 'A 0/4, B 0/2'],
    ['stacked tables', 'Name,Qty\nA,4\n\nShips\nCount,Maker,Model\n2,X,B', 'A 0/4, B 0/2'],
    ['tables side by side', 'Name,Qty,,Name,Qty\nA,4,,B,2\n,,,C,1', 'A 0/4, B 0/2, C 0/1'],
    ['a summary at the side', 'Name,Army,,Army,Total\nA,Rome,,Rome,2\nB,Rome', 'A 0/1, B 0/1'],
    ['an empty column within the data', 'Name,Army,,Qty,Painted\nA,Rome,,2,1\nB,Rome,,3,3', 'A 1/2, B 3/3'],
    ['a footnote', 'Name,Qty\nA,4\nB,2\nC,1\n\nCounted in May', 'A 0/4, B 0/2, C 0/1'],
    ['a row with no name', 'Name,Army,Qty\nA,Rome,4\n,Gaul,2', 'A 0/4, Unnamed 0/2'],
  ])('%s', reads);

  test('every row is an entry or is listed with its reason, and totals are checked', async () => {
    const plan = await planOf('Mine\nName,Qty\nROMANS\nPila,4\n// soon\nBow,2\nTotal,7');
    expect(plan.drafts).toMatchObject([{ line: 4, fields: { Section: 'ROMANS' } }, { line: 6 }]);
    expect(plan.tables[0].skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '1 title',
      '3 section',
      '5 comment',
      '7 total',
    ]);
    expect(plan.warnings).toContain("Line 7: the sheet's total is 7, but its rows add up to 6.");
  });

  test('tabs give periods and ownership, and a summary is left out', async () => {
    const tab = (name, count) => [
      ['Unit', 'Qty'],
      [name, count],
    ];
    const bytes = await workbook({
      Summary: tab('Ancients', 4),
      Ancients: tab('Pila', 4),
      'Wish list': tab('Gun', 2),
    });
    const plan = await planOf(bytes);
    expect(plan.drafts).toMatchObject([
      { name: 'Pila', period: 'Ancients' },
      { name: 'Gun', ownership: 'wished' },
    ]);
    expect(plan.totals).toEqual({ entries: 2, figures: 4, painted: 0 });
    expect(plan.warnings[0]).toMatch(/Tab "Summary" is left out/);
    expect((await planOf(bytes, { tables: { 0: { include: true } } })).totals.entries).toBe(3);
  });

  test.each([
    ['a header alone', 'Name,Qty', /no rows but a header/],
    ['numbers alone', '1,2\n3,4', /no column of names/],
    ['prose', 'Dear Sir, I write about the figures that you sent me in May.\nThey were bent.', /prose/],
  ])('%s is refused', async (_, text, message) => {
    const plan = await planOf(text);
    expect(() => checkPlan(plan)).toThrow(message);
  });
});

describe('other cells', () => {
  test('are read by their column', async () => {
    const { drafts } = await planOf(
      'Name;Qty;Scale;Price each;Bought;Tags;Status;Sculptor\n007;4 # one bent;Jan-72;£1.50;14th March 2021;spy, metal;on order;Ann',
    );
    expect(drafts[0]).toMatchObject({
      name: '007',
      scale: '1/72',
      price: 6,
      bought: '2021-03-14',
      tags: ['spy', 'metal'],
      ownership: 'ordered',
      notes: 'one bent',
      fields: { Sculptor: 'Ann' },
    });
  });

  test.each([
    ['£12.50|$1,200|.5|free', [12.5, 1200, 0.5, 0]],
    ['12,50 €|1.200|1.200,50|12,-', [12.5, 1200, 1200.5, 12]],
    ['12.50|1.125', [12.5, 1.125]],
  ])('prices %s', async (cells, prices) => {
    const { drafts } = await planOf(`Name\tPrice\nA\t${cells.replaceAll('|', '\nA\t')}`);
    expect(drafts.map(({ price }) => price)).toEqual(prices);
  });

  test('that cannot be read are kept', async () => {
    const plan = await planOf('Name,Price,Bought\nA,a swap,31/02/2020\nB,3,2019');
    expect(plan.drafts[0].fields).toEqual({ Price: 'a swap', Bought: '31/02/2020' });
    expect(plan.warnings.join()).toMatch(/Line 2: Price "a swap" could not be read/);
  });
});

describe('what is ambiguous', () => {
  test('a date is settled by another, or asked about', async () => {
    const text = 'Name,Bought\nA,01/02/2024';
    expect((await planOf(`${text}\nB,03/25/2024`)).drafts[0].bought).toBe('2024-01-02');
    expect((await planOf(text)).questions).toMatchObject([
      { choice: 'dates', text: expect.stringContaining('Line 2') },
    ]);
    expect(await planOf(text, { dates: 'dmy' })).toMatchObject({
      questions: [],
      drafts: [{ bought: '2024-02-01' }],
    });
  });

  test.each(['lots', '-3', '2.5', '10-12', '#REF!'])('a quantity of %s is asked about', async (cell) => {
    const text = `Name,Qty\nA,${cell}\nB,2`;
    const asked = await planOf(text);
    expect(() => checkPlan(asked)).toThrow(`Line 2: Qty "${cell}" is not a number`);
    const plan = await planOf(text, { unclearQuantity: 0 });
    expect(plan).toMatchObject({ questions: [], totals: { figures: 2 } });
    expect(plan.drafts[0].fields).toEqual({ Qty: cell });
  });

  test('the user can change the header, a column, a row and a stage', async () => {
    const plan = await planOf('Name,Qty\nThing,Bases,State\nA,4,green\nTotal,2,green\nB,9,green', {
      tables: { 0: { header: 2, columns: { 1: 'quantity' }, rows: { 4: true, 5: false } } },
      painted: { green: true },
    });
    expect(summaryOf(plan)).toBe('A 4/4, Total 2/2');
  });
});

test('a long sheet reports its progress', async () => {
  const told = [];
  planCollection(await readSheets(`Name,Qty\n${'A,2\n'.repeat(4000)}`), {
    onProgress: (done) => told.push(done),
  });
  expect(told).toEqual([0.5, 1, 1]);
});
