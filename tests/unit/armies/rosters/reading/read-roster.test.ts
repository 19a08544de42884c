import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';
import { described } from '#shared/armies/rosters/reading/datasheets';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { treeBytes, treeSchema } from '#shared/armies/rosters/reading/tree';
import { InputError } from '#shared/base/input-error';
import { sandtable } from '../../../support/cli';
import { fuzzing, mistyped, spoilt } from '../../../support/fuzzing';
import {
  asJson,
  asXml,
  deckhands,
  greyGull,
  NO_SAMPLES,
  pick,
  points,
  rosterOf,
  SAMPLES,
  zipOf,
} from '../../../support/rosters';

const bytes = (text) => new TextEncoder().encode(text);
const XML = asXml(greyGull());
const read = async (content) => ({ ...(await readRoster(content)), original: null });

test('a roster gives its forces, units, stat lines, weapons, rules and notes', async () => {
  const { units, tree, ...roster } = await read(XML);
  expect(roster).toMatchObject({
    name: 'The Grey Gull',
    system: 'Tidewrack',
    notes: 'For Friday.',
    costs: [{ name: 'pts', declared: 147, counted: 147, limit: 200 }],
    forces: [{ name: 'Boarding Party', catalogue: 'Reef Pirates', depth: 0, selections: 3 }],
    warnings: [],
  });
  expect(units.map(({ name }) => name)).toEqual(['Boarding Party', 'Old Ñora', 'Deckhands']);
  expect(units.map(({ setting }) => setting)).toEqual([true, false, false]);
  const [force, captain, crew] = tree.selections.map((top) => described(top));
  expect(force.common.abilities).toEqual([
    { name: 'Weather', text: 'Squalls' },
    { name: 'Plunder', text: 'Score 1 for each chest that you hold.', kind: 'rule' },
  ]);
  expect(captain.common).toMatchObject({
    role: 'Captain · Officer',
    keywords: ['Sailor'],
    abilities: [{ name: 'Note', text: 'The one in the red coat.' }],
  });
  expect(captain.models[0].lines[0].values[0]).toEqual({ label: 'Move', value: '5"', number: 5 });
  expect(captain.models[0].abilities).toEqual([
    { name: 'Bellow', text: 'One crew within 12" acts again.', kind: 'Ability' },
    {
      kind: 'rule',
      name: 'Sea Legs',
      text: 'A SAILOR takes no penalty on a rolling deck,\nand may re-roll tests to climb <RIGGING> & ropes.',
    },
  ]);
  expect(crew).toMatchObject({
    common: { equipment: ['Bosun (Whistle)'], abilities: [{ name: 'Sea Legs' }] },
    models: [
      { wounds: 2, weapons: [{ name: 'Pistol', count: 1 }], abilities: [] },
      { wounds: 1, weapons: [{ name: 'Pistol', count: 9 }], abilities: [] },
    ],
  });
});

test.each([
  ['JSON', () => bytes(asJson(greyGull())), 'json'],
  ['JSON with a mark and blank lines', () => bytes(`\ufeff\n${asJson(greyGull())}\n`), 'json'],
  ['XML with a mark, blank lines and CRLF', () => bytes(`\ufeff\n\n${XML}`.replaceAll('\n', '\r\n')), 'ros'],
  ['JSON in a code fence', () => bytes(`My list:\n\`\`\`json\n${asJson(greyGull())}\n\`\`\`\n`), 'json'],
  ['UTF-16', () => Buffer.from(`\ufeff${XML}`, 'utf16le'), 'ros'],
  ['windows-1252', () => Buffer.from(XML, 'latin1'), 'ros'],
  ['a zip', () => zipOf({ 'other name.ros': XML, '__MACOSX/._other name.ros': 'x' }), 'rosz'],
  ['a stored zip whose member has no ending', () => zipOf({ list: XML }, { level: 0 }), 'rosz'],
])('%s reads the same, and is kept byte for byte', async (_, make, ending) => {
  const content = await make();
  const { kind, original, ...roster } = await readImport(content);
  expect({ ...roster, original: null }).toEqual(await read(XML));
  expect([kind, original.ending]).toEqual(['roster', ending]);
  expect([...original.bytes]).toEqual([...content]);
});

describe('old versions', () => {
  const gunner = (kind, more) =>
    pick('model', 'Gunner', 2, {
      profiles: [
        {
          [kind]: 'Hand',
          name: 'Gunner',
          characteristics: [
            { name: 'Move', value: '04' },
            { name: 'W', value: '3' },
          ],
        },
      ],
      ...more,
    });
  const costs = [{ name: 'points', costTypeId: 'p', value: '30.0' }];
  const old = { gameSystemName: 'Tidewrack', points: '30.0', pointsLimit: '-1.0' };
  const battery = { id: 'f', forceTypeName: 'Battery' };
  test.each([
    [
      '1.14b',
      {
        ...old,
        catalogueLinks: [{ ...battery, categories: [{ categoryId: 'c', name: 'Guns' }] }],
        selections: [gunner('type', { points: 30, catalogueLinkId: 'f', categoryId: 'c' })],
      },
    ],
    [
      '1.15',
      {
        ...old,
        forces: [
          { ...battery, categories: [{ name: 'Guns', selections: [gunner('type', { points: 30 })] }] },
        ],
      },
    ],
    [
      '2.00',
      {
        costs,
        forces: [
          {
            name: 'Battery',
            categories: [{ name: 'Guns', selections: [gunner('profileTypeName', { costs })] }],
          },
        ],
      },
    ],
    [
      '2.01',
      {
        costs,
        forces: [
          {
            name: 'Battery',
            selections: [gunner('profileTypeName', { costs, categories: [{ name: 'Guns', primary: true }] })],
          },
        ],
      },
    ],
  ])('%s', async (_, roster) => {
    const lines = [{ kind: 'Hand', values: [{ value: '04' }, { value: '3' }] }];
    const draft = await read(asXml(roster));
    expect(described(draft.tree.selections[0])).toMatchObject({
      common: { role: 'Guns' },
      models: [{ wounds: 3, lines }],
    });
    expect(draft).toMatchObject({
      costs: [{ name: 'points', declared: 30, counted: 30, limit: null }],
      forces: [{ name: 'Battery', selections: 1 }],
      units: [{ members: [{ count: 2 }] }],
    });
  });
});

describe('costs', () => {
  test('a stale total is kept, with a warning', async () => {
    const { costs, warnings } = await read(asJson(greyGull(undefined, 150)));
    expect(costs).toMatchObject([{ declared: 150, counted: 147 }]);
    expect(warnings).toEqual([expect.stringContaining('states 150 pts, but its parts add up to 147')]);
  });

  test("parents that hold their children's costs are not counted twice", async () => {
    const { units, warnings } = await read(
      asJson(rosterOf([{ ...deckhands(), costs: points(87) }], { costs: points(87) })),
    );
    expect([units[0].costs, warnings]).toEqual([[{ name: 'pts', value: 87 }], []]);
  });

  test("a nested force's costs count only where the roster declares their type", async () => {
    const roster = rosterOf([deckhands()], { costs: points(77) });
    roster.forces[0].forces = [
      { name: 'Allies', costs: [...points(-10), { name: 'Slots', typeId: 7, value: 1 }] },
    ];
    const { costs, forces } = await read(asJson(roster));
    expect(costs).toEqual([{ name: 'pts', declared: 77, counted: 77, limit: null }]);
    expect(forces.map(({ depth }) => depth)).toEqual([0, 1]);
  });
});

test('a number that counts nothing is taken, and its line is flagged', async () => {
  const { units, warnings } = await read(asJson(rosterOf([deckhands(-5)])));
  expect(units[0].members.map(({ count }) => count)).toEqual([1, 0]);
  expect(warnings[0]).toBe(
    'The roster gives -5 as the number of "Deckhand", and it is taken as 0. Check that line.',
  );
});

const nested = (depth) => (depth === 0 ? [] : [pick('upgrade', 'Box', 1, { selections: nested(depth - 1) })]);
const many = (count) => Array.from({ length: count }, () => pick('model', 'Rat'));
const HUGE = () => XML + ' '.repeat(21 * 1024 * 1024);

test.each([
  [/which game or catalogue it is/, () => asXml({}, 'catalogue')],
  [/^a.cat: It is empty/, () => zipOf({ 'a.cat': '', 'b.cat': '' })],
  [/which game or catalogue it is/, () => '{"catalogue": {"name": "Reef Pirates"}}'],
  [/a game system/, () => zipOf({ system: asXml({}, 'gameSystem') })],
  [/a roster, but it is cut off/, () => XML.slice(0, 900)],
  [/a roster, but it is cut off/, () => asJson(greyGull()).slice(0, 900)],
  [/damaged or cut short/, async () => (await zipOf({ 'a.ros': XML })).slice(0, 500)],
  [/damaged at line 3/, () => XML.replace('Reef Pirates', 'Reef <Pirates')],
  [/zip file of rosters \(a.ros, b.ros\)/, () => zipOf({ 'a.ros': XML, 'b.ros': XML })],
  [/empty or no roster/, () => zipOf({ 'a.ros': '' })],
  [/not one from BattleScribe/, () => '<roster><player>Ann</player></roster>'],
  [/saved as a web page/, () => '<html><body class="battlescribe">'],
  [/No unit was found/, () => '++ Boarding Party [147pts] ++\n\n+ Crew +\nDeckhands'],
  [/in "Captain" the cost is "6,0"/, () => XML.replace('value="60"', 'value="6,0"')],
  [/100 levels of nesting/, () => asXml(rosterOf(nested(60)))],
  [/100 levels of nesting/, () => asJson(rosterOf(nested(60)))],
  [/2,000 units/, () => asJson(rosterOf(many(2001)))],
  [/in one unit/, () => asJson(rosterOf([pick('unit', 'Swarm', 1, { selections: many(2001) })]))],
  [/20 MB of roster/, HUGE],
  [/20 MB of data when unpacked/, () => zipOf({ 'a.ros': HUGE() })],
])('refusal %#: %s', async (message, make) => {
  const refusal = await readImport(await make()).catch((error) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal.message).toMatch(message);
});

test('a spoilt roster is read or refused, and never crashes the reader', async () => {
  const damaged = fc.oneof(
    spoilt([XML, asJson(greyGull())], [...'<>/"&{}[],:']),
    mistyped([{ roster: greyGull() }]),
  );
  const sound = async (text) => {
    const outcome = await readRoster(text).catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
    else if (outcome)
      expect(treeSchema.parse(JSON.parse(new TextDecoder().decode(treeBytes(outcome.tree))))).toEqual(
        outcome.tree,
      );
  };
  await fc.assert(fc.asyncProperty(damaged, sound), fuzzing(150));
});

test('the sample rosters give their expected values', async ({ skip }) => {
  skip(SAMPLES.length === 0, NO_SAMPLES);
  for (const { path, file, name, system, costs, forces, selections, totalIsStale } of SAMPLES) {
    const json = JSON.parse((await sandtable('import', path, '--dry-run', '--json')).out);
    expect(json, file).toEqual(
      expect.objectContaining({ kind: 'roster', name, system, costs, forces, selections }),
    );
    expect(
      json.warnings.some((text) => text.includes('add up to')),
      file,
    ).toBe(totalIsStale);
  }
});
