import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULE_SETS } from '#shared/app/games';
import { SHAREABLES } from '#shared/app/shareables';
import { withInitials } from '#shared/base/fields';
import { createProgram } from '../../../src-main/cli/program';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { SAMPLE_GAME } from '../support/game-data';
import { asJson, greyGull } from '../support/rosters';

// Scripts rely on all of this: see "What is promised" in docs/manual/command-line.md. Add to the pins, and take nothing out.

const fixture = (path) => join(import.meta.dirname, '../../fixtures', path);
const pinned = (name) => JSON.parse(readFileSync(fixture(`command-line/${name}.json`), 'utf8'));
const STABLE = fixture('command-line/stable.tsv');
const [WATCH, RESULTS] = ['watch.txt', 'results.csv'].map((name) => fixture(`command-line/${name}`));

async function jsonOf(...args) {
  const { code, out, err } = await sandtable(...args, '--json');
  expect(code, err).toBe(0);
  return JSON.parse(out);
}

function lineOf(command) {
  return command.parent ? `${lineOf(command.parent)} ${command.name()}` : command.name();
}

/** A line for each command with its arguments, for each flag, and for each word that a flag takes. */
function surfaceOf(command): string[] {
  const line = lineOf(command);
  const flags = command.options.flatMap(({ short, long, required, mandatory, argChoices = [] }) => [
    ...[short, long]
      .filter(Boolean)
      .map((flag) => `${flag}${required ? ' VALUE' : ''}${mandatory ? ', required' : ''}`),
    ...argChoices.map((choice) => `${long} ${choice}`),
  ]);
  // An argument that may now be left out still serves those who had to give it.
  const given = command.registeredArguments.flatMap(({ required }, place) => [
    `argument ${place + 1}, required`,
    ...(required ? [] : [`argument ${place + 1}`]),
  ]);
  return [
    line,
    ...[...given, ...flags].map((part) => `${line} ${part}`),
    ...command.commands.flatMap(surfaceOf),
  ];
}

const choicesOfProcedures = () =>
  RULE_SETS.flatMap(({ id, options, calculations = [] }) =>
    calculations.flatMap((calculation) =>
      calculation
        .arguments(withInitials(options))
        .flatMap((field) =>
          (field.choices ?? []).map((it) => `${id}.${calculation.id} ${field.id}=${it.id}`),
        ),
    ),
  );

const houseRules = () =>
  RULE_SETS.flatMap(({ id, options }) => options.map((option) => `${id} ${option.id}`));

test.each([
  ['commands', async () => surfaceOf((await createProgram({ out() {}, err() {} })).program)],
  ['house-rules', houseRules],
  ['procedure-choices', choicesOfProcedures],
])('none of the %s has gone', async (name, list) => {
  const present = await list();
  expect(pinned(name).filter((line) => !present.includes(line))).toEqual([]);
});

test('every procedure keeps its arguments, their usual values, and its odds with those', async () => {
  const { procedures } = await jsonOf('odds');
  for (const { distribution, ...procedure } of pinned('procedures')) {
    expect(procedures.find(({ name }) => name === procedure.name)).toMatchObject(procedure);
    expect(await jsonOf('odds', procedure.name)).toEqual(nearly({ distribution }));
  }
});

/** The order of a sum may change its last digits. */
function nearly(value) {
  if (typeof value === 'number') return expect.closeTo(value, 9);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(nearly);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, nearly(each)]));
}

function stocked(format = 1) {
  const folder = folderWith();
  cpSync(fixture(`formats/${format}/library`), folder, { recursive: true });
  return ['--library', folder];
}

async function saved(name, ...args) {
  const path = join(folderWith(), name);
  const json = await jsonOf(...args, '-o', path);
  expect(json.file).toBe(path);
  return { ...json, file: name };
}

const exported = (name) => saved(name, 'export', ...stocked());

async function recorded() {
  const library = ['--library', folderWith()];
  await jsonOf('import', RESULTS, ...library);
  return jsonOf('record', ...library);
}

/** How a report is worded may change. */
async function reported() {
  const { text, ...rest } = await jsonOf('report', ...stocked());
  expect(text).toContain(rest.title);
  return rest;
}

/** A dry run says the same as the import. */
async function imported(path) {
  const json = await jsonOf('import', path, '--library', folderWith());
  expect(await jsonOf('import', path, '--dry-run')).toEqual(json);
  return json;
}

const EXACT = {
  'import-profiles': () => imported(STABLE),
  'import-collection': () => imported(fixture('collections/clean.csv')),
  'import-roster': () => imported(join(folderWith({ 'gull.json': asJson(greyGull()) }), 'gull.json')),
  'import-army': () => imported(fixture('formats/1/stable.sandtable-army')),
  'import-rule-set': () => imported(fixture('formats/1/home-made.sandtable-rules')),
  'import-library': () => imported(fixture('formats/1/whole.sandtable')),
  'export-csv': () => exported('out.csv'),
  'export-xlsx': () => exported('out.xlsx'),
  'export-library': () => exported('out.sandtable'),
  check: () => jsonOf('check', ...stocked()),
  'duel-odds': () => jsonOf('duel', 'odds', STABLE),
  'duel-odds-of-two': () => jsonOf('duel', 'odds', STABLE, 'Ankh', 'Albert'),
  'duel-fight': () => jsonOf('duel', 'fight', STABLE, 'Albert', 'Ankh', '--games', '200', '--seed', '1'),
  'duel-best': () =>
    jsonOf(
      'duel',
      'best',
      STABLE,
      '--top',
      '2',
      '--rule',
      'budget=10',
      '--class',
      'shoot',
      '--with',
      'Poison,Tough',
    ),
  ...Object.fromEntries(
    ['knockout', 'double', 'league', 'swiss'].map((format) => [
      `event-${format}`,
      () => jsonOf('event', STABLE, '--format', format, '--seed', '1'),
    ]),
  ),
  'import-list': () => imported(WATCH),
  'import-game-data': () => imported(SAMPLE_GAME),
  'import-results': () => imported(RESULTS),
  'import-paints': () => imported(fixture('paints/rack.csv')),
  ...Object.fromEntries(
    SHAREABLES.map(({ kind }) => [
      `import-${kind}`,
      () => imported(fixture(`formats/2/shared.sandtable-${kind}`)),
    ]),
  ),
  'list-check': () => jsonOf('list', 'check', WATCH, '--data', SAMPLE_GAME),
  'list-export': () => saved('out.rosz', 'list', 'export', WATCH, '--data', SAMPLE_GAME),
  'list-units': () => jsonOf('list', 'units', '--data', SAMPLE_GAME),
  'cards-for-a-phone': () => saved('out.html', 'cards', WATCH, '--library', folderWith()),
  record: recorded,
  report: reported,
  'paints-match': () => jsonOf('paints', 'match', '#9c2f24', '--brand', 'Vallejo', '--count', '3'),
  roll: () => jsonOf('roll', '4d6kh3+1', '--seed', '1'),
  'roll-odds': () => jsonOf('roll', '2d4-d4', '--odds'),
  scenarios: () => jsonOf('scenarios', ...stocked(2)),
};

test.each(Object.keys(EXACT))('the JSON of %s is as it was released', async (name) => {
  expect(await EXACT[name]()).toEqual(nearly(pinned(name)));
});

test('skirmash simulate counts every game, whatever the bots have learnt', async () => {
  const score = await jsonOf(
    'skirmash',
    'simulate',
    '--bots',
    'greedy,random',
    '--games',
    '4',
    '--seed',
    '1',
  );
  expect(Object.keys(score)).toEqual(['win', 'loss', 'draw']);
  expect(Object.values(score).every((count) => Number.isInteger(count) && count >= 0)).toBe(true);
  expect(score.win + score.loss + score.draw).toBe(4);
});

test('bad input exits 2, with nothing on standard output', async () => {
  const refusal = await sandtable('duel', 'odds', STABLE, 'Albert', 'Nobody', '--json');
  expect(refusal).toEqual({ code: 2, out: '', err: expect.stringContaining('Nobody') });
});
