import { groupsOf } from '../../base/groups';
import { InputError } from '../../base/input-error';
import type { Change } from '../../records/changes';
import type { Keep } from '../../records/kept-files';
import type { Records, Stamps } from '../../records/records';
import { usersOf } from '../../records/references';
import { summaryOf, type Catalogue } from '../files/catalogue';
import type { Watching } from '../files/read';
import {
  compareRevisions,
  editionsOf,
  factionsOf,
  placeOf,
  type Edition,
  type KeptCatalogue,
} from './records';

/** A catalogue that is ready to be kept. As bytes, it costs a window nothing to take from a worker. */
export interface Packed {
  catalogue: KeptCatalogue;
  content: Uint8Array<ArrayBuffer>;
}

/** Its name is worked out here, so that a preview can tell what the library has already without storing anything. */
async function pack(whole: Catalogue): Promise<Packed> {
  const content = new TextEncoder().encode(JSON.stringify(whole));
  // eslint-disable-next-line no-restricted-globals -- a digest is pure, unlike the random numbers that the rule keeps out
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', content));
  const file = `${Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('')}.json`;
  return { catalogue: { ...summaryOf(whole), file, bytes: content.length }, content };
}

/** It refuses none at all, which is what comes of reading the wrong folder. */
export async function packAll(catalogues: readonly Catalogue[]): Promise<Packed[]> {
  if (catalogues.length === 0)
    throw new InputError(
      'There is no game data in it. Look for .gst and .cat files, or the zip that holds them.',
    );
  const packed: Packed[] = [];
  for (const catalogue of catalogues) packed.push(await pack(catalogue));
  return packed;
}

/** What becomes of the catalogues of one game. */
export interface Addition {
  /** `first` of its game; all `present` already; `joins` an unused edition; or is a `newer` or `older` one beside the rest. */
  is: 'first' | 'present' | 'joins' | 'newer' | 'older';
  name: string;
  /** All that its edition then has. */
  catalogues: KeptCatalogue[];
  /** The edition that has them already, or that they join. */
  into?: Edition;
}

export interface Plan {
  additions: Addition[];
  /** The catalogues whose game system is neither among them nor in the library. */
  strays: KeptCatalogue[];
}

const systemOf = (catalogues: KeptCatalogue[]): KeptCatalogue | undefined =>
  catalogues.find(({ kind }) => kind === 'system');

function laidOver(under: KeptCatalogue[], over: KeptCatalogue[]): KeptCatalogue[] {
  return [...new Map([...under, ...over].map((one) => [placeOf(one), one])).values()];
}

/** The edition that has these catalogues already, or that can take them with none of its own changed. */
function homeFor(given: KeptCatalogue[], editions: Edition[]): Edition | undefined {
  const filesOf = ({ catalogues }: Edition): (string | undefined)[] => {
    const files = new Map(catalogues.map((one) => [placeOf(one), one.file]));
    return given.map((one) => files.get(placeOf(one)));
  };
  const has = (edition: Edition): boolean => filesOf(edition).every((file, at) => file === given[at]!.file);
  const takes = (edition: Edition): boolean =>
    filesOf(edition).every((file, at) => !file || file === given[at]!.file);
  // Without their system there is no telling their date, so they are taken to be for the newest.
  if (!systemOf(given)) return takes(editions[0]!) ? editions[0] : editions.find(has);
  return editions.find(has) ?? editions.find(takes);
}

/** A whole download may have dropped a catalogue. A few files are an update, which must not lose the other factions. */
function standsAlone(given: KeptCatalogue[], newest: Edition): boolean {
  const [brought, had] = [factionsOf({ catalogues: given }).length, factionsOf(newest).length];
  if (!systemOf(given) || brought === 0) return false;
  return brought * 2 >= had || compareRevisions(given, newest.catalogues) < 0;
}

function additionOf(given: KeptCatalogue[], records: Records): Addition | undefined {
  const editions = editionsOf(records, given[0]!.gameId);
  const [newest] = editions;
  const system = systemOf(given);
  if (!newest) return system && { is: 'first', name: system.name, catalogues: given };
  const into = homeFor(given, editions);
  const under = into?.catalogues ?? (standsAlone(given, newest) ? [] : newest.catalogues);
  const catalogues = laidOver(under, given);
  if (into && catalogues.length === under.length) return { is: 'present', name: into.name, catalogues, into };
  // Even a catalogue that was only missing can change an army's price, and that must wait until its owner asks.
  if (into && usersOf(records, [into.id]).length === 0)
    return { is: 'joins', name: into.name, catalogues, into };
  const is = compareRevisions(catalogues, newest.catalogues) < 0 ? 'older' : 'newer';
  return { is, name: systemOf(catalogues)!.name, catalogues };
}

/** Sorts catalogues into their games, and compares each game with what the library has of it. */
export function planGameData(packed: readonly Packed[], records: Records): Plan {
  const plan: Plan = { additions: [], strays: [] };
  const catalogues = packed.map(({ catalogue }) => catalogue);
  for (const given of groupsOf(catalogues, ({ gameId }) => gameId)) {
    const addition = additionOf(given, records);
    if (addition) plan.additions.push(addition);
    else plan.strays.push(...given);
  }
  return plan;
}

/**
 * Keeps the files, and gives the one change that names them, with the id of each game's edition. Until that is applied
 * nothing has been added. Files that the library has already are kept again, which mends any that was lost.
 */
export async function addGameData(
  packed: readonly Packed[],
  library: Records & Stamps & { keep: Keep },
  { onProgress, signal }: Watching = {},
): Promise<{ change: Change; ids: string[] }> {
  const strays = new Set(planGameData(packed, library).strays);
  const wanted = packed.filter(({ catalogue }) => !strays.has(catalogue));
  for (const [index, { catalogue, content }] of wanted.entries()) {
    onProgress?.(index / wanted.length, catalogue.name);
    await library.keep(content, 'json');
    signal?.throwIfAborted();
  }
  // Planned again, since another window may have added the same meanwhile.
  const { additions } = planGameData(wanted, library);
  const editions = additions.map(({ name, catalogues, into }): Edition => {
    if (into) return { ...into, catalogues };
    const { gameId } = catalogues[0]!;
    return { kind: 'gameData', id: library.newId(), name, gameId, addedAt: library.now(), catalogues };
  });
  const put = editions.filter((_, index) => additions[index]!.is !== 'present');
  const label = put.length === 1 ? `Add game data for ${put[0]!.name}` : 'Add game data';
  return { change: { label, put, remove: [] }, ids: editions.map(({ id }) => id) };
}
