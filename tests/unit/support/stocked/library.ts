import { readFile } from 'node:fs/promises';
import { changeSchema } from '#shared/app/kinds';
import { createRecordSet } from '#shared/app/record-set';
import { PRINT_SETTINGS } from '#shared/print/settings';
import { checkChange } from '#shared/records/references';
import { settingRecord } from '#shared/records/settings';
import { addPhoto } from '../../../../src-main/server/routes/photos';
import { openStore } from '../../../../src-main/store/store';
import { keeperFor } from '../armies';
import { stockArmies } from './armies';
import { stockCollection } from './collection';
import { stockCampaign, stockEvents } from './events';
import { stockGameData, stockList } from './game-data';
import { stockGames } from './games';
import { awkwardNames } from './names';
import { stockPaints } from './paints';
import { stockProjects } from './projects';
import { stockResults } from './results';
import { stockScenarios } from './scenarios';
import { stockSolo } from './solo';

/** The window's settings, whose declarations cannot be loaded outside it. None changes how a screen first looks. */
const WINDOW_SETTINGS = {
  theme: 'system',
  'text-size': 100,
  'open-game': null,
  welcomed: true,
  games: [],
  'first-army': null,
  'opened-armies': [],
  lengths: 'inches',
  'week-start': 1,
  'solo-own-dice': false,
  'bot-pace': 'steady',
  'skirmash-table': { virtual: false, players: ['person', 'greedy'] },
};

/** Records in memory that take only what main would take. `changes` lists all that they have taken. */
export function workbench(records = [], prefix = 'id') {
  let [ids, minutes] = [0, 0];
  const library = {
    ...createRecordSet(records),
    newId: () => `${prefix}-${++ids}`,
    now: () => new Date(Date.UTC(2030, 0, 1, 0, ++minutes)).toISOString(),
  };
  const changes = [];
  function apply(made) {
    const change = changeSchema.parse(JSON.parse(JSON.stringify(made.change ?? made)));
    checkChange(library, change);
    library.apply(change);
    changes.push(change);
    return made.id;
  }
  return { library, changes, apply, put: (...put) => apply({ label: 'Edit', put, remove: [] }) };
}

/** One change that does the work of several, none of which removes anything that an earlier one put. */
export function together(changes) {
  const put = new Map(changes.flatMap((change) => change.put).map((record) => [record.id, record]));
  return { label: 'Stock', put: [...put.values()], remove: changes.flatMap(({ remove }) => remove) };
}

async function stockPhoto(store) {
  const add = async (name) =>
    addPhoto(store, await readFile(new URL(`../../../fixtures/photos/${name}`, import.meta.url)));
  const crop = { x: 0.25, y: 0, width: 0.5, height: 1 };
  return {
    ...(await add('upright.png')),
    width: 240,
    height: 320,
    crop,
    original: await add('sideways.heic'),
  };
}

/**
 * Makes a library in a folder with every kind of record, the same each time, in which whatever a user can type is
 * awkward. Most of it is in the snapshot, and the last changes are in the journal. Gives its records, and ids to visit.
 */
export async function stockLibrary(folder: string) {
  const stocking = { ...workbench(), ...awkwardNames() };
  const { library, changes, put } = stocking;
  let store = await openStore(folder, { journalLimit: 1 });
  const save = async (change) => store.apply(change, (await store.read()).revision);
  try {
    const entry = stockCollection(stocking, await stockPhoto(store));
    const armies = await stockArmies(stocking, entry, keeperFor(library, store.keep));
    const games = stockGames(stocking);
    const campaign = stockCampaign(stocking);
    const gameData = await stockGameData(stocking, keeperFor(library, store.keep));
    const list = await stockList(stocking, entry, keeperFor(library, store.keep));
    const paints = stockPaints(stocking, entry, library.get('entry', entry).photos[0]);
    const projects = stockProjects(stocking, entry);
    const results = stockResults(stocking, library.get('entry', entry).photos[0]);
    const solo = stockSolo(stocking);
    Object.assign(games, stockScenarios(stocking, armies.homeMade));
    await save(together(changes.splice(0)));
    await store.close();

    store = await openStore(folder);
    const events = stockEvents(stocking, armies.homeMade);
    put(
      settingRecord(PRINT_SETTINGS, PRINT_SETTINGS.initial),
      ...Object.entries(WINDOW_SETTINGS).map(([id, value]) => settingRecord({ id }, value)),
    );
    for (const change of changes) await save(change);
    return {
      library,
      entry,
      ...armies,
      ...paints,
      ...projects,
      ...results,
      solo,
      gameData,
      list,
      games,
      events,
      ...campaign,
    };
  } finally {
    await store.close();
  }
}
