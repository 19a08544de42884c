// Turns an imported roster into a list of game data, with what the player has done to it since.
import { InputError } from '../../base/input-error';
import { same } from '../../base/json';
import { nameOf } from '../../base/names';
import { label, paste, remove, setAmount, setLimit } from '../../catalogues/edits';
import type { GameData } from '../../catalogues/entries/game-data';
import { loadGameData } from '../../catalogues/library/load';
import { editionsOf } from '../../catalogues/library/records';
import type { Choice, ForceChoice, List } from '../../catalogues/list';
import { listFromRoster, needsOf } from '../../catalogues/rosters/read';
import type { Change } from '../../records/changes';
import type { FileKeeper } from '../../records/kept-files';
import type { Records, Stamps } from '../../records/records';
import { costKey, PRICED_FOR, typedCurrencies, withCorrection } from '../corrections';
import { readArmies } from '../muster';
import { treesOf, type Army, type ArmyUnit } from '../records';
import { sameGame } from '../rosters/games';
import { followsRoster, matchUnits } from '../rosters/match';
import { readDocument } from '../rosters/reading/document';
import { linesIn } from '../rosters/reading/lines';
import { readRoster, type RosterDraft } from '../rosters/reading/read-roster';
import { tidyName } from '../rosters/reading/text';
import { flatten, type Selection } from '../rosters/reading/tree';
import { selectionAt } from '../rosters/resolve';
import { withList } from './edits';
import { remembering, sheetKey } from './figures';
import { resolveList } from './resolve';

type Library = Records & Stamps & Pick<FileKeeper, 'readDocuments'>;

/** Whether the library seems to have a roster's game. Only the roster's own file can say for certain. */
export function hasDataFor({ roster, game = '' }: Army, records: Records): boolean {
  return !!roster && records.all('gameData').some(({ name }) => sameGame(name, game));
}

const forcesIn = ({ forces = [] }: { forces?: ForceChoice[] }): ForceChoice[] =>
  forces.flatMap((force) => [force, ...forcesIn(force)]);

const choicesIn = (choice: Choice): Choice[] => [choice, ...(choice.choices ?? []).flatMap(choicesIn)];

function choiceWith(list: List, id: string): Choice | undefined {
  return forcesIn(list)
    .flatMap(choicesIn)
    .find((choice) => choice.id === id);
}

/** The choice that each of a roster's units became, and its force. Some programs give no ids, or give one twice. */
function sourcesOf({ tree, units }: RosterDraft, list: List): { force?: ForceChoice; choice?: Choice }[] {
  const [forces, taken] = [forcesIn(list), new Set<Choice | undefined>()];
  return tree.selections.map((top, place) => {
    const force = forces[units[place]!.force];
    if (top.type === 'force') return { force, choice: force };
    const free = (force?.choices ?? []).filter(
      (each) => !taken.has(each) && tidyName(each.name) === top.name,
    );
    const choice = free.find(({ id }) => id === top.id) ?? free[0];
    taken.add(choice);
    return { force, choice };
  });
}

/** The amount that each of a unit's selections must have for the unit to be the size that the player made it. */
function amountsFor({ members }: ArmyUnit, top: Selection): [Selection, number][] {
  return linesIn(top).flatMap((line): [Selection, number][] => {
    const member = members.find(({ origin }) => origin?.key === line.key);
    const figures = line.figures.filter(({ selection, sized }) => selection !== top && !sized);
    if (!member?.count) return figures.map(({ selection }) => [selection, 0]);
    const [most] = figures.toSorted((a, b) => b.count - a.count);
    const more = member.count - line.count;
    return most && more !== 0 && member.origin!.paidFor === undefined
      ? [[most.selection, Math.max(0, most.count + more)]]
      : [];
  });
}

/** The choice `id`, which is `top` or a copy of it, with the name and the size that the player gave the unit. */
function asEdited(game: GameData, given: List, id: string, unit: ArmyUnit, top: Selection): List {
  let list = unit.name === unit.origin!.name ? given : label(game, given, id, { customName: unit.name });
  const parts = flatten(top).filter(({ number }) => number > 0);
  const choices = choicesIn(choiceWith(list, id)!);
  if (choices.length !== parts.length) return list;
  for (const [selection, amount] of amountsFor(unit, top)) {
    const choice = choices[parts.indexOf(selection)];
    if (choice && (choice.amount ?? 1) === selection.number && choiceWith(list, choice.id))
      list = setAmount(game, list, choice.id, amount);
  }
  return list;
}

/** Its size and its cost now come from the list. A count that corrected a wrong guess still stands. */
export function asChosen(unit: ArmyUnit, choice: ArmyUnit['choice']): ArmyUnit {
  const typed = [PRICED_FOR, ...typedCurrencies(unit.corrections).map(costKey)];
  return {
    ...unit,
    origin: undefined,
    choice,
    corrections: typed.reduce((all, key) => withCorrection(all, key, undefined), unit.corrections),
    members: unit.members.map((member) =>
      member.origin ? { ...member, count: member.origin.paidFor ?? member.origin.count } : member,
    ),
  };
}

function adopted(army: Army, draft: RosterDraft, game: GameData, read: List, library: Library): [Army, List] {
  const [sources, matches] = [sourcesOf(draft, read), matchUnits(draft, army, library).matches];
  const own = treesOf(army.units.filter(followsRoster));
  let list = read;
  const units = army.units.map((unit) => {
    const top = unit.origin && own.includes(unit.origin.tree) && selectionAt(unit.origin, library)?.top;
    const place = followsRoster(unit)
      ? matches.indexOf(unit)
      : draft.tree.selections.findIndex((each) => top && same(each, top));
    const { force, choice } = sources[place] ?? {};
    const source = draft.tree.selections[place];
    if (!source || !force || !choice || (choice === force && !followsRoster(unit))) return unit;
    let { id } = choice;
    if (!followsRoster(unit)) ({ list, id } = paste(game, list, force.id, choice));
    if (choice !== force && choiceWith(list, id)) list = asEdited(game, list, id, unit, source);
    return asChosen(unit, { id, sheet: sheetKey(game.system.id, source.entryId) });
  });
  for (const [place, { choice }] of sources.entries()) {
    const isDismissed = choice && !matches[place] && !draft.units[place]!.setting;
    if (isDismissed && choiceWith(list, choice.id)) list = remove(game, list, choice.id);
  }
  const { points } = resolveList(game, list);
  const limit = Number(army.traits.points) || undefined;
  if (points && points.limit !== limit) list = setLimit(game, list, points.id, limit);
  return [{ ...army, units, roster: undefined }, list];
}

/** The change that makes a roster editable with the newest data for its game, given the file that it came from. */
export async function makeEditable(
  army: Army,
  original: Uint8Array,
  library: Library,
): Promise<{ change: Change; army: Army }> {
  const [document, draft] = [await readDocument(original), await readRoster(original)];
  if (!document || !draft) throw new InputError('The original file cannot be read. Import the roster again.');
  const { gameId, gameName, catalogueIds } = needsOf(document.root);
  const [edition] = editionsOf(library, gameId);
  if (!edition)
    throw new InputError(
      `This roster was built for ${gameName || 'a game'}, and the library does not have that game's data. Add it under Rules.`,
    );
  const [game] = await Promise.all([
    loadGameData(library, edition, catalogueIds),
    readArmies(library, [army]),
  ]);
  const [old, list] = adopted(army, draft, game, listFromRoster(game, document.root), library);
  const made = withList(old, edition.id, game, list, library);
  const entries = library.all('entry').flatMap((entry) =>
    remembering(
      entry,
      made.units.filter(({ links }) => links?.some(({ entryId }) => entryId === entry.id)),
    ),
  );
  return {
    army: made,
    change: { label: `Make ${nameOf(army)} editable`, put: [made, ...entries], remove: [] },
  };
}
