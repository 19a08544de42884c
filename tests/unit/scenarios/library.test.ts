import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { scenariosIn, SHIPPED_SCENARIOS } from '#shared/app/scenarios';
import { SHAREABLES } from '#shared/app/shareables';
import { withInitials } from '#shared/base/fields';
import { openingId } from '#shared/engine/play';
import { playBout } from '#shared/events/games';
import { ANY_GAME } from '#shared/games/home-made/any-game';
import { findScenario, findSubject } from '#shared/print/library-subjects';
import { jobFor, printablesOf } from '#shared/print/printables/index';
import { layingOut, mapOf } from '#shared/print/map';
import { PRINT_SETTINGS } from '#shared/print/settings';
import { importShared, readShared, writeShared } from '#shared/records/sharing';
import { addScenario, faultsIn, forSharing, rulesOf, withMap } from '#shared/scenarios/edits';
import { SCENARIO_FILE } from '#shared/scenarios/file';
import { forceWarnings } from '#shared/scenarios/forces';
import { papersOfGame } from '#shared/scenarios/papers';
import { asScript, openBoard } from '#shared/scenarios/script';
import { way, zone } from '#shared/scenarios/writing';
import { generatedMap } from '#shared/table/layouts/country';
import { continuing, resized } from '#shared/table/layouts/edits';
import { piece } from '#shared/table/layouts/pieces';
import { distance } from '#shared/table/point';
import { boardSchema, courseOf } from '#shared/table/terrain';
import { zoneNames } from '#shared/table/zones';
import { newGame } from '#shared/tracker/stored-games';
import { sandtable } from '../support/cli';
import { eventOf } from '../support/events';
import { folderWith } from '../support/folder';
import { withOwnTroops } from '../support/stocked/scenarios';
import { stagedGame } from '../support/scenarios';
import { workbench } from '../support/stocked/library';

const bridge = SHIPPED_SCENARIOS.find(({ id }) => id === 'bridge-at-san-telmo');
const fileOf = (scenario) => writeShared(SCENARIO_FILE, scenario).text;

describe('secrets', () => {
  const SECRETS = ['mile for the wagons', 'Foot Guards', 'The Emperor', 'Lancers', 'East road', 'goes up'];
  const toldIn = (told) => SECRETS.filter((secret) => JSON.stringify(told).includes(secret));
  const subject = findScenario(workbench().library, bridge).subject(null);
  const printed = (id) => jobFor(subject, id, { settings: PRINT_SETTINGS.initial, copies: () => 1 });

  test.each([
    ['map', []],
    ['orders-1', SECRETS.slice(0, 2)],
    ['orders-2', SECRETS.slice(2, 5)],
    ['cards-1', ['Foot Guards']],
    ['cards-2', ['Lancers']],
    ['umpire', SECRETS],
  ])('the printable %s tells only its own', (id, secrets) => expect(toldIn(printed(id))).toEqual(secrets));

  test('none is in the armies, from which the other pages and the file for a phone are made', () => {
    expect(toldIn([subject.armies, subject.aids, printed('cards')])).toEqual([]);
  });

  test('a game prints the cards of each side’s reinforcements apart', () => {
    const { library, apply } = workbench();
    const id = apply(newGame(ruleSet(bridge.ruleSet), stagedGame(bridge).setup, 1, library));
    const game = findSubject(library, { kind: 'game', id }, library.get('opening', openingId(id))).subject(
      null,
    );
    const choices = { settings: PRINT_SETTINGS.initial, copies: () => 1 };
    expect(['cards', 'cards-1', 'cards-2'].map((what) => toldIn(jobFor(game, what, choices)))).toEqual([
      [],
      ['Foot Guards'],
      ['Lancers'],
    ]);
  });

  test('none is in what is first offered for printing, or in the preview of an import', () => {
    expect(toldIn([printed(printablesOf(subject)[0].id), SCENARIO_FILE.describe(bridge)])).toEqual([]);
  });
});

test('a game keeps its scenario as it was, and prints it', () => {
  const { library, apply, put } = workbench();
  const own = library.get('scenario', apply(addScenario(bridge, [], library)));
  const id = apply(newGame(ruleSet(own.ruleSet), stagedGame(own).setup, 1, library));
  put({ ...own, turns: 2, briefing: 'Changed' });
  const opening = library.get('opening', openingId(id));
  const papers = papersOfGame(ruleSet(own.ruleSet), opening.setup);
  expect([papers.length.turns, papers.open[0].paragraphs[0].text]).toEqual([
    8,
    bridge.briefing.split('\n')[0],
  ]);
  expect(findSubject(library, { kind: 'game', id }, opening).subject(null).scenario).toEqual(papers);
});

test('a bout of an event that names a scenario has its limit and its objectives', () => {
  const { sides } = stagedGame(bridge).setup;
  const entrants = sides.map((force) => ({ key: force.name, force }));
  const event = eventOf('knockout', entrants, {
    rules: ruleSet(bridge.ruleSet),
    scenario: { script: asScript({ ...bridge, turns: 3 }) },
  });
  const { id, change } = playBout(event.view(), event.view().next.id, event.library);
  event.apply(change);
  const { state, setup } = event.library.get('opening', openingId(id));
  expect([state.lastTurn, setup.sheet.mission.lines[0].name]).toEqual([3, 'Time gained']);
});

describe('a file', () => {
  test('brings the scenario back whole', () => {
    expect({ ...readShared(fileOf(bridge), SHAREABLES).contents, id: bridge.id }).toEqual(bridge);
  });

  test('carries home-made rules to a library that lacks them', () => {
    const [home, away] = [workbench(), workbench()];
    const ruleSet = home.apply(home.library.games.adopt({ ...ANY_GAME, name: 'Garden wars' }, home.library));
    const { contents } = readShared(fileOf(forSharing({ ...bridge, ruleSet }, home.library)), SHAREABLES);
    away.apply(importShared(SCENARIO_FILE, contents, away.library));
    expect(rulesOf(scenariosIn(away.library)[0], away.library).name).toBe('Garden wars');
  });

  test('carries the user’s own troop types that its units have, and no others', () => {
    const [home, away] = [workbench(), workbench()];
    const rules = ruleSet(bridge.ruleSet);
    const [{ id, values }] = rules.inventables[0].originals(withInitials(rules.options));
    const ownTroops = ['Zouaves', 'Unused'].map((name) => ({ ...values, id: `${id}.${name}`, name }));
    home.put({ kind: 'houseRules', id: 'house', ruleSet: rules.id, name: 'Mine', values: { ownTroops } });
    const text = fileOf(forSharing(withOwnTroops(home.library), home.library));
    expect(text).not.toContain('Unused');
    away.apply(importShared(SCENARIO_FILE, readShared(text, SHAREABLES).contents, away.library));
    const [brought] = scenariosIn(away.library);
    expect(stagedGame(brought).setup.options.ownTroops).toMatchObject([ownTroops[0]]);
    expect(JSON.stringify(findScenario(away.library, brought).subject(null).armies)).toContain('Zouaves');
    expect(fileOf(forSharing(brought, away.library))).toContain('Zouaves');
  });

  const horde = [
    { ...bridge.sides[0].units[0], members: [{ ...bridge.sides[0].units[0].members[0], count: 1e9 }] },
  ];
  test.each([
    [{ ruleSet: 'chess' }, /ruleSet/],
    [{ ruleSet: 'home-1' }, /ruleSet/],
    [{ ruleSet: 'home-1', definition: { stats: 3 } }, /ruleSet/],
    [{ turns: 0 }, /turns/],
    [{ inventions: { ownTroops: 3 } }, /inventions/],
    [{ sides: [bridge.sides[0]] }, /sides/],
    [{ sides: bridge.sides.map((side) => ({ ...side, units: horde })) }, /at most 2000 figures/],
  ])('with a fault is refused, naming it (%#)', (fault, message) => {
    expect(() => readShared(fileOf({ ...bridge, ...fault }), SHAREABLES)).toThrow(message);
  });

  test('is listed by `sandtable scenarios` once it is imported, before ours', async () => {
    const folder = await folderWith({ 'a.sandtable-scenario': fileOf({ ...bridge, name: 'Mine' }) });
    const [file, library] = [join(folder, 'a.sandtable-scenario'), ['--library', join(folder, 'library')]];
    expect((await sandtable('import', file, ...library)).code).toBe(0);
    const { scenarios } = JSON.parse((await sandtable('scenarios', '--json', ...library)).out);
    expect(scenarios).toHaveLength(13);
    expect(scenarios.slice(0, 2)).toMatchObject([
      { name: 'Mine', ruleSet: 'horse-and-musket' },
      { name: 'Three Wells', ruleSet: 'skirmash' },
    ]);
  });
});

test('an army that is too large, or lacks the unit that is hunted, is warned of', () => {
  const ferry = SHIPPED_SCENARIOS[1];
  const { rules, setup } = stagedGame(ferry);
  const [, ...friends] = setup.sides[0].units;
  const sides = [{ ...setup.sides[0], units: [...friends, ...friends] }, setup.sides[1]];
  expect(forceWarnings(ferry, rules, { ...setup, sides })).toEqual([
    'The Fugitives has 10 figures, and the scenario allows 6.',
    'The Fugitives has no unit called Clerk, so “The clerk” cannot score.',
  ]);
});

describe('a map', () => {
  test('takes its objectives with it when a zone is renamed, and says so when one is removed', () => {
    const { terrain } = bridge.map;
    const renamed = terrain.map((each) => (each.name === 'Bridge' ? { ...each, name: 'Ford' } : each));
    expect(withMap(bridge, { ...bridge.map, terrain: renamed }).objectives[0].zone).toBe('Ford');
    const without = withMap(bridge, {
      ...bridge.map,
      terrain: terrain.filter(({ name }) => name !== 'East road'),
    });
    expect(faultsIn(without, 'turn')).toEqual([
      '“The flanking brigade” names the zone East road, which is not on the map.',
    ]);
  });

  test.each([
    [6, 6],
    [24, 24],
    [72, 48],
    [240, 6],
    [240, 240],
  ])('of %i by %i inches is generated round its zones, and prints within the page', (width, depth) => {
    for (let seed = 0; seed < 5; seed++) {
      const map = boardSchema.parse(generatedMap(seed, resized(bridge.map, { width, depth })));
      expect(zoneNames(map)).toEqual(zoneNames(bridge.map));
      expect(map.terrain.filter(({ kind }) => kind === 'road')).not.toEqual([]);
      expect((width * 25.4) / mapOf(map, []).scale).toBeLessThanOrEqual(175);
    }
  });

  test('a road is continued from its very end', () => {
    const road = way('road', 1, [2, 2], [10, 6], 1);
    expect(distance(courseOf(continuing(road, bridge.map))[0], { x: 10, y: 6 })).toBeLessThan(0.25);
  });

  test('says where each piece goes', () => {
    const terrain = [
      zone('Mill', [0, 0], [4, 2]),
      way('road', 2, [0, 30], [72, 30]),
      piece('wood', 26, 13, 8, 6),
    ];
    expect(layingOut(mapOf({ width: 72, depth: 48, terrain }, [])).rows).toEqual([
      ['Wood', 'C2', '26″', '13″', '8″ × 6″'],
      ['Road', 'A3 to D3 to F3', '0″ to 36″ to 72″', '30″ to 30″ to 30″', '2″ wide'],
      ['Zone: Mill', 'A1', '2″', '1″', '4″ × 2″'],
    ]);
  });
});

test('a game’s own copy of the map shows no zone that is only where reinforcements come on', () => {
  const { setup } = stagedGame(bridge);
  const hidden = zoneNames(bridge.map).filter(
    (name) => !zoneNames(openBoard(setup, bridge.map)).includes(name),
  );
  expect(hidden).toEqual(['East road']);
});
