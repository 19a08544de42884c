// Makes an army that came as text into a list of game data. Its units keep their ids, and so their links and photos.
import { nameOf } from '../../../base/names';
import type { GameData } from '../../../catalogues/entries/game-data';
import { loadGameData } from '../../../catalogues/library/load';
import { factionsOf } from '../../../catalogues/library/records';
import type { Change, Making } from '../../../records/changes';
import type { FileKeeper } from '../../../records/kept-files';
import type { Records, Stamps } from '../../../records/records';
import { ANY_GAME_ID } from '../../../rules/games';
import { ruleSetIn } from '../../../rules/rule-sets';
import { freeColour } from '../../colours';
import { asChosen } from '../../lists/adopt';
import { withList } from '../../lists/edits';
import { dealLinks, remembering } from '../../lists/figures';
import { isArmyRules, readArmies, selectionOf } from '../../muster';
import type { Army } from '../../records';
import { ruleSetForGame } from '../../rosters/games';
import { importRoster, keepRoster } from '../../rosters/import-roster';
import { factionOf } from '../../rosters/origin';
import type { ReadList } from '../draft';
import type { TextList } from '../list';
import { listOfArmy } from '../writing/of-army';
import { cataloguesFor, strangersIn, withAllies, type Source } from './faction';
import { matchList, type Answers, type Match } from './match';

type Library = Records & Stamps & FileKeeper;

export interface Matched extends Match, Source {
  game: GameData;
}

export async function matchIn(
  library: Library,
  given: TextList,
  source: Source,
  answers?: Answers,
  pause?: () => Promise<void>,
): Promise<Matched> {
  const { edition, catalogueId } = source;
  const load = (ids: string[]): Promise<GameData> => loadGameData(library, edition, [...new Set(ids)]);
  // Only allies of no stated faction are worth reading the whole game for.
  const needsAll = strangersIn(given, await load([catalogueId]), catalogueId).length > 0;
  const text = needsAll
    ? withAllies(given, await load(factionsOf(edition).map(({ id }) => id)), catalogueId)
    : given;
  const catalogueIds = cataloguesFor(text, catalogueId, edition.catalogues);
  const game = await load(catalogueIds);
  return { ...source, game, ...(await matchList(text, game, catalogueIds, answers, pause)) };
}

/** Whether the data is plainly the list's own, and not another game's with a faction of that name. */
export const isLikely = ({ units }: Match): boolean =>
  units.filter(({ found }) => found).length * 2 > units.length;

/** An army that has been read, as it now stands, but for the units that the player wrote by hand. */
export function textOf(army: Army, records: Records): TextList {
  const text = listOfArmy(army, ruleSetIn(records, army.ruleSet), records);
  const own = new Set(army.units.flatMap(({ id, origin }) => (origin ? id : [])));
  return { ...text, units: text.units.filter(({ id }) => own.has(id)) };
}

/** `matched` is of the army's fielded units that came from its text, in their order. The army must have been read. */
export function adopt(army: Army, matched: Matched, library: Records & Stamps): Change {
  const { game, edition, list, left } = matched;
  const fielded = army.units.filter((unit) => unit.origin && !isArmyRules(unit));
  const found = new Map(fielded.map((unit, at) => [unit, matched.units[at]?.found]));
  const units = army.units.flatMap((unit) => {
    const choice = found.get(unit);
    if (choice) return asChosen(unit, { id: choice.id, sheet: '' });
    if (!unit.origin || !isArmyRules(unit)) return unit;
    const name = selectionOf(unit, library)?.top.name;
    return left.some((setting) => setting.points && setting.name === name) ? unit : [];
  });
  const lost = [
    ...left.flatMap(({ name, points }) => (points ? [] : name)),
    ...matched.units.flatMap(({ unit, found }) =>
      found?.lacking[0] ? `${unit.name}: ${found.lacking.join(', ')}` : [],
    ),
  ];
  const catalogue = list.forces[0]!.catalogue.name;
  const old: Army = {
    ...army,
    ruleSet: army.ruleSet === ANY_GAME_ID ? ruleSetForGame(game.system.name, library) : army.ruleSet,
    game: game.system.name,
    faction: factionOf({ forces: [{ name: '', catalogue, depth: 0 }] }),
    notes: [army.notes, ...lost.map((line) => `Not in the game data: ${line}`)].filter(Boolean).join('\n'),
    units,
    roster: undefined,
  };
  const made = withList(old, edition.id, game, list, library);
  const entries = library.all('entry').flatMap((entry) =>
    remembering(
      entry,
      made.units.filter(({ links }) => links?.some(({ entryId }) => entryId === entry.id)),
    ),
  );
  return { label: `Make ${nameOf(army)} editable`, put: [made, ...entries], remove: [] };
}

/** A new army that is editable from the start. What was not matched stays beside its list, as it was written. */
export async function importMatched(
  { draft }: ReadList,
  matched: Matched,
  library: Library,
): Promise<Making> {
  const colour = freeColour(library.all('army'));
  const { id, change } = importRoster(await keepRoster(draft, library.keep), { colour }, library);
  const army = change.put[0] as Army;
  await readArmies(library, [army]);
  // It has no links yet, so it draws on the entries that have stood for its datasheets, as a new unit does.
  const { put } = adopt(army, matched, library);
  const [made] = put as [Army];
  return { id, change: { ...change, put: [{ ...made, units: dealLinks(made.units, [], library) }] } };
}
